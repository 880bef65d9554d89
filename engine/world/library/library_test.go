package library

import (
	"errors"
	"image"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"emberbox/engine/world/save"
	. "emberbox/tests/filetest"
)

func names(t *testing.T, l Library) (names []string) {
	worlds, err := l.List()
	Must(t, err)
	for _, w := range worlds {
		names = append(names, filepath.Base(w.Dir)+"="+w.Name)
	}
	slices.Sort(names)
	return names
}

func expectNames(t *testing.T, l Library, want ...string) {
	t.Helper()
	if got := names(t, l); !slices.Equal(got, want) {
		t.Errorf("the worlds are %q, want %q", got, want)
	}
}

func TestAnyNameMakesAWorldOfItsOwn(t *testing.T) {
	l := Library{filepath.Join(t.TempDir(), "worlds")}
	for _, name := range []string{"../up", "CON", "..", "🙂", "Grüße\x1c\n", "Home", "home ", "Seed 5", "_deleted", `a"\'`} {
		_, err := l.Create(name, 7, true)
		Must(t, err)
	}
	if _, err := l.Create(" \x00\u202e", 1, false); !errors.Is(err, ErrNoName) {
		t.Errorf("an empty name gives %v", err)
	}
	expectNames(t, l, `a=a"\'`, "con-world=CON", "deleted=_deleted", "grusse=Grüße", "home-2=home (2)", "home=Home", "seed-5-world=Seed 5",
		"up=../up", "world-2=🙂", "world=..")
}

func TestEveryFolderIsPortableAndEveryNameIsStable(t *testing.T) {
	portable := regexp.MustCompile(`^[a-z0-9]([a-z0-9-]{0,38}[a-z0-9])?$`)
	rapid.Check(t, func(t *rapid.T) {
		name := CleanName(rapid.String().Draw(t, "name"))
		other := distinct(name+"x", []World{{Info: Info{Name: name + "x"}}})
		if folder := folderFor(name); !portable.MatchString(folder) || reservedFolder.MatchString(folder) || CleanName(name) != name || CleanName(other) != other {
			t.Fatalf("%q has the folder %q and the twin %q", name, folder, other)
		}
	})
}

func TestWordsMakeTheSameSeedEveryTime(t *testing.T) {
	drawn := []int64{ParseSeed(""), ParseSeed(" "), ParseSeed("")}
	if ParseSeed(" -12 ") != -12 || ParseSeed("hallo") != 4182196071 || len(slices.Compact(drawn)) == 1 {
		t.Error("a seed is not as it was typed")
	}
}

func TestAWorldOfTheFirstReleaseIsListedCopiedDeletedAndBroughtBack(t *testing.T) {
	l := Library{t.TempDir()}
	old := filepath.Join(l.Dir, "seed-1")
	Must(t, copyFile("../save/testdata/format-1/"+save.FileName, filepath.Join(old, save.FileName)))
	Must(t, SavePicture(old, image.NewRGBA(image.Rect(0, 0, 4, 2))))
	Write(t, l.Dir, "notes/readme.txt", "no world", "seed-1/access.toml", "rules", "seed-1/server.key", "secret")
	twin, err := l.Copy(old, "Twin")
	Must(t, err)
	if backups, _ := save.Backups(old); len(backups) > 0 || Picture(twin).Width != 4 {
		t.Errorf("copying left the backups %v, or lost the picture", backups)
	}
	if kept, _ := fs.Glob(os.DirFS(twin), "*.*"); !slices.Equal(kept, []string{"access.toml", pictureFile, save.FileName, InfoFile}) {
		t.Errorf("the copy has %v", kept)
	}
	Must(t, l.SetLastPlayed(old))
	Must(t, l.Delete(old))
	if expectNames(t, l, "twin=Twin"); l.LastPlayed() != twin {
		t.Errorf("after a deletion the game would open %s", l.LastPlayed())
	}
	Must(t, copyFile(filepath.Join(twin, save.FileName), filepath.Join(old, save.FileName)))
	Must(t, l.Undelete(filepath.Join(l.Deleted().Dir, "seed-1")))
	expectNames(t, l, "seed-1-2=seed-1 (2)", "seed-1=seed-1", "twin=Twin")

	if err := l.Erase(twin); !errors.Is(err, ErrElsewhere) {
		t.Errorf("erasing a world that was not deleted gives %v", err)
	}
	Must(t, l.Delete(twin))
	Must(t, l.Erase(filepath.Join(l.Deleted().Dir, "twin")))
	expectNames(t, l.Deleted())
}

func TestAWorldInUseStaysAndAFailedCopyLeavesNothing(t *testing.T) {
	l := Library{t.TempDir()}
	dir, err := l.Create("Home", 1, true)
	Must(t, err)
	store, err := save.Open[struct{}](dir, 1, true)
	Must(t, err)
	if err := l.Delete(dir); !errors.Is(err, save.ErrInUse) {
		t.Errorf("deleting it gives %v", err)
	}
	Must(t, store.Close())
	Write(t, dir, save.FileName, "damaged")
	if _, err := l.Copy(dir, "Twin"); err == nil {
		t.Error("a damaged world was copied")
	}
	Must(t, l.Delete(dir))
	if left, _ := os.ReadDir(l.Dir); len(left) != 1 {
		t.Errorf("the folder holds %v", left)
	}
}

func TestVersion1IsReadAndAFileThatCannotBeIsLeftAlone(t *testing.T) {
	l := Library{t.TempDir()}
	Must(t, os.CopyFS(l.Dir, os.DirFS("testdata/version1")))
	dir := filepath.Join(l.Dir, "my-world")
	Write(t, dir, save.FileName, "")
	Write(t, l.Dir, "newer/"+save.FileName, "")
	w, _ := Describe(l.LastPlayed())
	if want := (Info{1, "My world", new(int64(42)), []string{"frost", "waves"}}); !reflect.DeepEqual(w.Info, want) {
		t.Errorf("the last world is %+v", w)
	}
	Write(t, dir, InfoFile, "\ufeffversion = 1\r\nname = 'Notepad'\r\n")
	expectNames(t, l, "my-world=Notepad", "newer=newer")
	for text, want := range map[string]string{"version = 2\n": "update Emberbox", "version = 1\nname = = 3\n": "world.toml:2: "} {
		Write(t, dir, InfoFile, text)
		err := l.Rename(dir, "Other")
		if kept, _ := os.ReadFile(filepath.Join(dir, InfoFile)); err == nil || !strings.Contains(err.Error(), want) || string(kept) != text {
			t.Errorf("renaming gives %v, and leaves %q", err, kept)
		}
		expectNames(t, l, "my-world=my-world", "newer=newer")
	}
}
