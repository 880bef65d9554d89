package mod

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	. "emberbox/tests/filetest"
)

func TestUnchangedModKeepsItsPointerAndAnOldSnapshotItsFiles(t *testing.T) {
	scanner := workspace(t, "mods/a/init.lua", "one", "mods/b.lua", "one", "mods/c.zip", zipOf(t, "init.lua", "one"))
	before := scanner.Scan().Mods
	Write(t, ".", "mods/a/init.lua", "one", "mods/a/.init.lua.swp", "", "mods/b.lua", "two")
	after := scanner.Scan().Mods
	if after[0] != before[0] || after[2] != before[2] {
		t.Error("an unchanged mod is a new snapshot")
	}
	if after[1].Hash == before[1].Hash || textOf(t, before[1], "b.lua") != "one" || textOf(t, after[1], "b.lua") != "two" {
		t.Error("the edit did not make a separate snapshot")
	}
}

func TestRenamingAFileChangesTheHash(t *testing.T) {
	scanner := workspace(t, "mods/a/init.lua", "", "mods/a/x.lua", "text")
	before := scanner.Scan().Mods[0]
	Must(t, os.Rename("mods/a/x.lua", "mods/a/y.lua"))
	if scanner.Scan().Mods[0].Hash == before.Hash {
		t.Error("the hash is the same")
	}
}

func TestSameSizeEditsWithinOneClockTickAreNoticed(t *testing.T) {
	scanner := workspace(t)
	for i := range 200 {
		text := fmt.Sprintf("%03d", i)
		Write(t, ".", "mods/a/init.lua", text)
		if got := textOf(t, scanner.Scan().Mods[0], "init.lua"); got != text {
			t.Fatalf("read %q after %q was saved", got, text)
		}
	}
}

func TestStampProvesNothingUntilItsTickHasPassed(t *testing.T) {
	fine, coarse := time.Unix(1000, 5), time.Unix(1000, 0)
	for _, c := range []struct {
		changed time.Time
		age     time.Duration
		want    bool
	}{{fine, 10 * time.Millisecond, false}, {fine, time.Second, true}, {coarse, 2 * time.Second, false}, {coarse, time.Minute, true}, {fine, -time.Hour, true}} {
		if got := (stamp{changed: c.changed.UnixNano()}).provesContentAt(c.changed.Add(c.age)); got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestBrokenModKeepsItsLastIDAndReturnsWhenFixed(t *testing.T) {
	scanner := workspace(t, "mods/dir/init.lua", "", "mods/dir/mod.toml", `id = "frost"`, "mods/other.lua", "")
	good := scanner.Scan().Mods[0]
	Write(t, ".", "mods/dir/mod.toml", `id = "fro`)
	expectSet(t, scanner.Scan(), "other(other.lua) frost!", "mods/dir/mod.toml:1: not valid TOML")
	Write(t, ".", "mods/dir/mod.toml", `id = "frost"`)
	if scanner.Scan().Mods[0] != good {
		t.Error("the restored mod is a new snapshot")
	}
	Must(t, os.RemoveAll("mods/dir"))
	expectSet(t, scanner.Scan(), "other(other.lua)")
}

func TestFixedModLoadsWithThoseThatWaitedForIt(t *testing.T) {
	scanner := workspace(t, "mods/magic/init.lua", "", "mods/magic/mod.toml", "version = 2.1",
		"mods/frost/init.lua", "", "mods/frost/mod.toml", "[dependencies]\nmagic = '^2'")
	expectOrder(t, scanner.Scan().Mods, "", "mods/frost/mod.toml:2: not loaded: frost needs magic ^2")
	Write(t, ".", "mods/magic/mod.toml", "version = '2.1'")
	expectOrder(t, scanner.Scan().Mods, "magic frost")
}

func TestModsFolderMayBeMissingAndAppearLater(t *testing.T) {
	scanner := workspace(t)
	expectSet(t, scanner.Scan(), "")
	Write(t, ".", "mods/a.lua", "")
	expectSet(t, scanner.Scan(), "a(a.lua)")
	Must(t, os.RemoveAll("mods"))
	Write(t, ".", "mods", "")
	expectSet(t, scanner.Scan(), "a!", "mods: cannot be read")
}

func TestContentIsAlwaysTheModBase(t *testing.T) {
	workspace(t, "game/init.lua", "", "game/mod.toml", `id = "mine"`, "mods/a.lua", "")
	embedded := fstest.MapFS{"init.lua": {}, "ai/chase.lua": {Data: []byte("a\r\n")}, ".hidden": {}}
	set := NewScanner(Sources{Content: embedded, ModsDir: "mods"}).Scan()
	expectSet(t, set, "base(ai/chase.lua init.lua) a(a.lua)")
	if file := set.Mods[0].Files()[0]; filepath.ToSlash(file.Display) != "content/ai/chase.lua" || string(file.Data) != "a\n" {
		t.Errorf("got %+v", file)
	}
	scanner := NewScanner(Sources{Content: embedded, ContentDir: "game/"})
	expectSet(t, scanner.Scan(), "base(init.lua mod.toml)", "game/mod.toml:1: warning: the base game's id")
	Write(t, ".", "game/mod.toml", "[dependencies]\na = '*'")
	expectSet(t, scanner.Scan(), "base!", "game/mod.toml:2: the base game always loads first")
	Must(t, os.RemoveAll("game"))
	expectSet(t, scanner.Scan(), "base!", "game: cannot be read")
}

func TestOneOfTwoCopiesWinsByTheStatedRule(t *testing.T) {
	for name, c := range map[string]struct {
		files        []string
		winner, want string
	}{
		"folder over zip": {[]string{"mods/frost/init.lua", "", "mods/frost.zip", zipOf(t, "init.lua", "")},
			"mods/frost", "mods/frost.zip: warning: not loaded: mods/frost is also…a folder wins over a zip"},
		"script over zip": {[]string{"mods/frost.lua", "", "mods/frost.zip", zipOf(t, "init.lua", "")},
			"mods/frost.lua", "mods/frost.zip: warning: …a script wins over a zip"},
		"higher version": {[]string{"mods/frost/init.lua", "", "mods/frost/mod.toml", "version='1.9.0'",
			"mods/z.zip", zipOf(t, "init.lua", "", "mod.toml", "id='frost'\nversion='1.10.0'")},
			"mods/z.zip", "mods/frost: warning: …version 1.10.0 wins over 1.9.0"},
		"shorter name": {[]string{"mods/frost/init.lua", "", "mods/frost (1)/init.lua", "", "mods/frost (1)/mod.toml", "id='frost'"},
			"mods/frost", "mods/frost (1): warning: …shorter"},
		"readable over unreadable": {[]string{"mods/frost.lua", "", "mods/frost.zip", "PK"}, "mods/frost.lua", "mods/frost.zip: not loaded"},
	} {
		t.Run(name, func(t *testing.T) {
			set := workspace(t, c.files...).Scan()
			expectProblems(t, set.Problems, c.want)
			if len(set.Mods) != 1 || filepath.ToSlash(set.Mods[0].Path) != c.winner || len(set.Broken) > 0 {
				t.Errorf("got %+v", set)
			}
		})
	}
}

func TestSlipInTheCopyInUseDoesNotSwapAnotherIn(t *testing.T) {
	scanner := workspace(t, "mods/frost/init.lua", "", "mods/frost.zip", zipOf(t, "init.lua", ""))
	scanner.Scan()
	Write(t, ".", "mods/frost/mod.toml", "[")
	for range 2 {
		expectSet(t, scanner.Scan(), "frost!", "mods/frost/mod.toml:1: not valid TOML")
	}
}

func TestReadTakesOneModByAnyPath(t *testing.T) {
	workspace(t, "frost/init.lua", "", "notes.txt", "")
	for path, want := range map[string]string{"gone": "gone: cannot be read", "notes.txt": "notes.txt: not loaded: a mod is"} {
		_, problems := Read(path)
		expectProblems(t, problems, want)
	}
	t.Chdir("frost")
	for _, path := range []string{".", "../frost/"} {
		if m, problems := Read(path); m == nil || m.ID != "frost" || len(problems) > 0 {
			t.Errorf("%s gives %v, %v", path, m, problems)
		}
	}
}

func TestFolderBeyondALimitIsRefused(t *testing.T) {
	sparse := func(name string, size int64) {
		Write(t, ".", name, "")
		Must(t, os.Truncate(name, size))
	}
	scanner := workspace(t, "mods/deep/"+strings.Repeat("d/", maxDepth+1)+"init.lua", "",
		"mods/wordy/init.lua", "", "mods/wordy/mod.toml", strings.Repeat("\n", maxManifestSize+1))
	sparse("mods/big.lua", maxFileSize+1)
	for i := range 5 {
		sparse(fmt.Sprintf("mods/heavy/%d.vox", i), maxFileSize)
	}
	expectSet(t, scanner.Scan(), "big! deep! heavy! wordy!",
		"mods/big.lua: …64 MiB", "mods/deep: …limit of 32", "mods/heavy: …256 MiB", "mods/wordy/mod.toml: …64 KiB")
}

func BenchmarkRescanOf200UnchangedMods(b *testing.B) {
	scanner := workspace(b)
	for i := range 200 {
		dir := fmt.Sprintf("mods/m%d/", i)
		Write(b, ".", dir+"init.lua", "return 0", dir+"mod.toml", `version = "1.0.0"`, dir+"ai/chase.lua", "return {}")
	}
	time.Sleep(100 * time.Millisecond) // for the stamps to prove the content
	scanner.Scan()
	b.ReportAllocs()
	for b.Loop() {
		scanner.Scan()
	}
}
