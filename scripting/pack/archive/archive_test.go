package archive_test

import (
	"archive/zip"
	"bytes"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"emberbox/scripting/mod"
	"emberbox/scripting/pack/archive"
	. "emberbox/scripting/pack/packtest"
	"emberbox/scripting/problem"
	. "emberbox/tests/filetest"
)

func packFolder(t *testing.T, folder string, options archive.Options) *archive.Archive {
	t.Helper()
	m, problems := mod.Read(folder)
	Must(t, archive.Errors(problems))
	a, err := archive.OfMod(m, options)
	Must(t, err)
	return a
}

func unzip(t *testing.T, data []byte) map[string]string {
	t.Helper()
	in, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	Must(t, err)
	files := map[string]string{}
	for _, entry := range in.File {
		file, err := entry.Open()
		Must(t, err)
		text, err := io.ReadAll(file)
		Must(t, err)
		files[entry.Name] = string(text)
	}
	return files
}

func rezip(t *testing.T, files map[string]string) []byte {
	t.Helper()
	var pairs []string
	for name, text := range files {
		pairs = append(pairs, name, text)
	}
	return Zip(t, pairs...)
}

func TestSameFilesGiveTheSameZipWithoutLitter(t *testing.T) {
	one, other := filepath.Join(t.TempDir(), "frost"), filepath.Join(t.TempDir(), "Frost")
	options := archive.Options{Key: Key(t), Preview: []byte("drawn")}
	files := []string{"init.lua", "#!shebang\r\nprint(1)", "ai/chase.lua", "", "LICENSE", "MIT"}
	Write(t, one, files...)
	first := packFolder(t, one, options)
	Write(t, other, append(files, ".git/HEAD", "", "init.lua~", "", "ai/.chase.lua.swp", "", "Thumbs.db", "", "CVS/Root", "",
		"frost-0.0.0.zip", string(first.Data), mod.MetadataName, "stale")...)
	Must(t, os.Chtimes(filepath.Join(other, "init.lua"), time.Unix(1e9, 0), time.Unix(1e9, 0)))
	Must(t, os.Chmod(filepath.Join(other, "LICENSE"), 0o700))
	if second := packFolder(t, other, options); !bytes.Equal(first.Data, second.Data) {
		t.Errorf("the zips differ: %v and %v", first.Files, second.Files)
	}
	packed := unzip(t, first.Data)
	if names := strings.Join(slices.Sorted(maps.Keys(packed)), " "); packed["init.lua"] != files[1] ||
		names != "LICENSE ai/chase.lua emberbox.json emberbox.sig init.lua mod.toml preview.png" {
		t.Errorf("the zip holds %q", packed)
	}
	Write(t, one, "preview.png", "supplied")
	if got := unzip(t, packFolder(t, one, options).Data)["preview.png"]; got != "supplied" {
		t.Errorf("the preview is %q", got)
	}
}

func TestPackedScriptKeepsItsIDUnderAnyName(t *testing.T) {
	folder := t.TempDir()
	Write(t, folder, "frost.lua", "print(1)")
	a, err := archive.Open("download (1).zip", packFolder(t, filepath.Join(folder, "frost.lua"), archive.Options{}).Data)
	if Must(t, err); a.Mod.ID != "frost" || a.Mod.Entry != "init.lua" {
		t.Errorf("it loads as %s from %s", a.Mod.ID, a.Mod.Entry)
	}
}

func TestPrivateKeyIsNeverPacked(t *testing.T) {
	key, err := os.ReadFile("../sign/testdata/format1.key")
	Must(t, err)
	contents, _ := mod.OpenZip("a.zip", Zip(t, "init.lua", "", "notes/mine", string(key)))
	_, err = archive.OfMod(contents.Mod, archive.Options{})
	Refused(t, err, "a.zip/notes/mine", "private signing key")
}

func TestChangedZipIsRefused(t *testing.T) {
	for want, change := range map[string]func(files map[string]string){
		`"init.lua" does not match its digest`: func(f map[string]string) { f["init.lua"] += "!" },
		`"extra.lua" was added`:                func(f map[string]string) { f["extra.lua"] = "" },
		`"mod.toml" is missing`:                func(f map[string]string) { delete(f, "mod.toml") },
		"changed after it was signed":          func(f map[string]string) { f[mod.MetadataName] += " " },
		"not what 'emberbox pack' writes":      func(f map[string]string) { delete(f, mod.MetadataName) },
		"update Emberbox":                      func(f map[string]string) { f[mod.MetadataName] = `{"format": 2, "id": []}` },
		"describes heat 1.0.0": func(f map[string]string) {
			delete(f, mod.SignatureName)
			f[mod.MetadataName] = strings.Replace(f[mod.MetadataName], "frost", "heat", 1)
		},
		`"../x" cannot be the id`: func(f map[string]string) {
			f[mod.MetadataName] = strings.Replace(f[mod.MetadataName], "frost", "../x", 1)
		},
	} {
		files := unzip(t, Mod(t, "frost 1.0.0", Key(t)).Data)
		change(files)
		changed := rezip(t, files)
		_, err := archive.Open("frost.zip", changed)
		Refused(t, err, "frost.zip: ", want)
		_, err = archive.Open("w.zip", Zip(t, "pack.toml", "[mods]\nfrost = '*'", "mods/frost.zip", string(changed)))
		Refused(t, err, "w.zip/mods/frost.zip: ", want)
	}
}

func TestChangedZipInTheModsFolderLoadsWithAWarning(t *testing.T) {
	frost := Mod(t, "frost 1.0.0", Key(t))
	contents, _ := mod.OpenZip("w.zip", Zip(t, "pack.toml", "[mods]\nfrost = '*'"))
	pack, err := archive.OfPack(contents.Pack, []*archive.Archive{frost}, archive.Options{})
	Must(t, err)
	with := func(a *archive.Archive, name, text string) string {
		files := unzip(t, a.Data)
		files[name] = text
		return string(rezip(t, files))
	}
	edited, stated := with(frost, "init.lua", "print(2)"), string(frost.Stated)
	const changed = ": warning: the zip was changed after it was packed: "
	for name, c := range map[string]struct{ files, want []string }{
		"untouched":      {[]string{"f.zip", string(frost.Data)}, nil},
		"untouched pack": {[]string{"w.zip", string(pack.Data)}, nil},
		"zipped again":   {[]string{"f.zip", with(frost, ".DS_Store", "")}, nil},
		"unpacked":       {[]string{"frost/init.lua", "print(2)", "frost/" + mod.MetadataName, stated}, nil},
		"newer format":   {[]string{"f.zip", with(frost, mod.MetadataName, `{"format": 2, "files": []}`)}, nil},
		"edited":         {[]string{"f.zip", edited}, []string{"f.zip" + changed + `"init.lua" does not match`}},
		"added to":       {[]string{"f.zip", with(frost, "x.lua", "")}, []string{"f.zip" + changed + `"x.lua" was added`}},
		"spoiled record": {[]string{"f.zip", with(frost, mod.MetadataName, "{")}, []string{"emberbox.json: warning: "}},
		"edited in a pack": {
			[]string{"w.zip", with(pack, "mods/frost.zip", edited)},
			[]string{"w.zip" + changed + `"mods/frost.zip"`, "frost.zip" + changed + `"init.lua"`},
		},
	} {
		folder := t.TempDir()
		Write(t, folder, c.files...)
		set := mod.NewScanner(mod.Sources{ModsDir: folder}).Scan()
		says := func(p *problem.Problem, want string) bool { return strings.Contains(p.Error(), want) }
		if len(set.Mods) != 1 || !slices.EqualFunc(set.Problems, c.want, says) {
			t.Errorf("%s: %d mods load, with %q; want %q", name, len(set.Mods), set.Problems, c.want)
		}
	}
}

func TestPackMustHoldWhatItLists(t *testing.T) {
	_, err := archive.Open("w.zip", Zip(t, "pack.toml", "[mods]\nfrost = '^2'", "mods/frost.lua", ""))
	Refused(t, err, "w.zip/pack.toml:2: the zip does not hold frost ^2")
}

func TestFormatOneIsStillReadAndWrittenAlike(t *testing.T) {
	data, err := os.ReadFile("testdata/winter-format1.zip")
	Must(t, err)
	a, err := archive.Open("w.zip", data)
	Must(t, err)
	frost := a.Member("frost")
	if a.Title() != "winter 1.0.0" || a.Key == "" || a.Dependencies["magic"] != "2.1.0" || frost.Key != a.Key ||
		frost.Dependencies["magic"] != "^2" || frost.License != "MIT" {
		t.Errorf("read %+v and %+v", a.Metadata, frost.Metadata)
	}
	// A lockfile holds this digest for a mod that was installed from a folder, so it may never change.
	again, err := archive.OfMod(frost.Mod, archive.Options{Uncompressed: true})
	if Must(t, err); again.Digest != "sha256:b2df84103c0ec2094a0802d39cef001b666a1d5ee786e5c45a0e65db634be4f1" {
		t.Errorf("the digest is %s", again.Digest)
	}
}
