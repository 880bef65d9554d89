package mod

import (
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	. "emberbox/tests/filetest"
)

func TestModsLoadAsPeopleSaveAndSendThem(t *testing.T) {
	for name, c := range map[string]struct {
		files         []string
		want, display string
		problems      []string
	}{
		"script":           {[]string{"mods/Frost.LUA", "x"}, "frost(Frost.LUA)", "mods/Frost.LUA", nil},
		"folder":           {[]string{"mods/frost/init.lua", "x", "mods/frost/lib/init.lua", "y"}, "frost(init.lua lib/init.lua)", "mods/frost/init.lua", nil},
		"folder in folder": {[]string{"mods/Frost/Frost/init.lua", "x", "mods/Frost/README", ""}, "frost(init.lua)", "mods/Frost/Frost/init.lua", nil},
		"source download":  {[]string{"mods/frost-main/init.lua", "x"}, "frost-main(init.lua)", "mods/frost-main/init.lua", nil},
		"source download with an id": {
			[]string{"mods/frost-main/init.lua", "x", "mods/frost-main/mod.toml", `id = "frost"`},
			"frost(init.lua mod.toml)", "mods/frost-main/init.lua", nil},
		"repository around the mod": {
			[]string{"mods/frost/src/init.lua", "x", "mods/frost/examples/one/init.lua", "y"},
			"frost(init.lua)", "mods/frost/src/init.lua", nil},
		"awkward names": {
			[]string{"mods/My Mod (1)/Init.lua", "x"}, "my_mod(Init.lua)", "mods/My Mod (1)/Init.lua",
			[]string{"mods/My Mod (1)/Init.lua: warning: the usual spelling is init.lua", `mods/My Mod (1): warning: …loads as "my_mod"`}},
		"manifest saved by Notepad": {
			[]string{"mods/frost/init.lua", "x", "mods/frost/mod.toml.txt", ""}, "frost(init.lua mod.toml.txt)", "mods/frost/init.lua",
			[]string{"mods/frost/mod.toml.txt: warning: …named mod.toml"}},
		"litter and bystanders": {
			[]string{"mods/frost/init.lua", "x", "mods/frost/.git/HEAD", "", "mods/frost/init.lua~", "", "mods/frost/#init.lua#", "",
				"mods/README.md", "", "mods/shot.png", "", "mods/.#a.lua", "", "mods/b.zip.crdownload", "", "mods/__MACOSX/c", ""},
			"frost(init.lua)", "mods/frost/init.lua", nil},
		"zip of files":    {[]string{"mods/frost.zip", zipOf(t, "./init.lua", "x", "a/b.lua", "")}, "frost(a/b.lua init.lua)", "mods/frost.zip/init.lua", nil},
		"zip of a script": {[]string{"mods/frost.ZIP", zipOf(t, "frost.lua", "x", "README", "")}, "frost(README frost.lua)", "mods/frost.ZIP/frost.lua", nil},
		"zip of a source download": {
			[]string{"mods/frost.zip", zipOf(t, "frost-main/", "", "frost-main/init.lua", "x")},
			"frost(init.lua)", "mods/frost.zip/frost-main/init.lua", nil},
		"zip from macOS": {
			[]string{"mods/frost.zip", zipOf(t, "__MACOSX/frost/._init.lua", "", "frost/init.lua", "x", "frost/._init.lua", "", ".DS_Store", "", "frost/Thumbs.db", "")},
			"frost(init.lua)", "mods/frost.zip/frost/init.lua", nil},
		"zip from Windows": {
			[]string{"mods/frost.zip", zipOf(t, `frost\ai\`, "", `frost\init.lua`, "x", "frost\\ai\\\x82p\x82e.lua", "")},
			"frost(ai/épée.lua init.lua)", "mods/frost.zip/frost/init.lua", nil},
	} {
		t.Run(name, func(t *testing.T) {
			set := workspace(t, c.files...).Scan()
			expectSet(t, set, c.want, c.problems...)
			entry, err := set.Mods[0].File(set.Mods[0].Entry)
			Must(t, err)
			if filepath.ToSlash(entry.Display) != c.display || string(entry.Data) != "x" {
				t.Errorf("the entry is %s, holding %q", entry.Display, entry.Data)
			}
		})
	}
}

func TestWhatCannotLoadIsExplained(t *testing.T) {
	for name, c := range map[string]struct {
		files        []string
		broken, want string
	}{
		"init.lua.txt":        {[]string{"mods/frost/init.lua.txt", "x"}, "frost!", "mods/frost/init.lua.txt: not loaded: …named init.lua"},
		"nested init.lua.txt": {[]string{"mods/frost/frost/init.lua.txt", "x"}, "frost!", "mods/frost/frost/init.lua.txt: not loaded"},
		"script.lua.txt":      {[]string{"mods/frost.lua.txt", "x"}, "frost!", "mods/frost.lua.txt: not loaded: …named frost.lua"},
		"no entry":            {[]string{"mods/frost/notes.txt", ""}, "frost!", "mods/frost: not loaded: it has no init.lua"},
		"only a library":      {[]string{"mods/frost/main.lua", "", "mods/frost/lib/init.lua", ""}, "frost!", "mods/frost: …if main.lua is the main script"},
		"several mods":        {[]string{"mods/all/a/init.lua", "", "mods/all/b/init.lua", ""}, "all!", "mods/all: …several mods (a, b)"},
		"zip in a zip":        {[]string{"mods/frost.zip", zipOf(t, "real.zip", "")}, "frost!", "mods/frost.zip: …if real.zip is the mod"},
		"empty zip":           {[]string{"mods/frost.zip", zipOf(t)}, "frost!", "mods/frost.zip: not loaded: it has no init.lua"},
		"other archive":       {[]string{"mods/frost.tar.gz", ""}, "frost!", "mods/frost.tar.gz: …only zip archives"},
		"loose manifest":      {[]string{"mods/mod.toml", ""}, "", "mods/mod.toml: warning: ignored"},
		"no usable name":      {[]string{"mods/氷.lua", ""}, "", "mods/氷.lua: no id can be made"},
		"named base":          {[]string{"mods/Base.lua", ""}, "", `mods/Base.lua: the id "base" belongs to the base game`},
		"declares base":       {[]string{"mods/a/init.lua", "", "mods/a/mod.toml", "\nid = 'base'"}, "a!", `mods/a/mod.toml:2: the id "base"`},
		"bad manifest":        {[]string{"mods/a/init.lua", "", "mods/a/mod.toml", "id = 'b'\nversion = 1"}, "b!", "mods/a/mod.toml:2: version must"},
		"mods is a file":      {[]string{"mods", ""}, "", "mods: cannot be read: …not a folder"},
	} {
		t.Run(name, func(t *testing.T) {
			set := workspace(t, c.files...).Scan()
			expectSet(t, set, c.broken, c.want)
			if got := set.Problems[0].Mod; got != strings.TrimSuffix(c.broken, "!") {
				t.Errorf("the problem blames %q", got)
			}
		})
	}
}

func TestIDsAreDerivedFromNames(t *testing.T) {
	for name, want := range map[string]string{
		"Frost": "frost", "frost-main": "frost-main", "_a-2": "_a-2", "My Mod (1)": "my_mod", "frost - Copy (2)": "frost",
		"frost copy": "frost", "frost-1.2.0": "frost", "Frost v2.1-beta (3)": "frost", "Ada's Épée": "adas_epee",
		"a.b": "a_b", "ｆｒｏｓｔ": "frost", "氷": "", strings.Repeat("a", 70): strings.Repeat("a", 64),
	} {
		if got := deriveID(name); got != want {
			t.Errorf("%q gives %q, want %q", name, got, want)
		}
	}
}

func TestEncodingLineEndsAndShebangGiveTheCleanMod(t *testing.T) {
	const script, manifest, model = "\nprint('é')\n", "\nname = 'é'\ncolour = 1\n", "\xff\xfe\r\n"
	for name, save := range map[string]func(string) string{
		"mark":         func(s string) string { return "\ufeff" + s },
		"CRLF":         func(s string) string { return strings.ReplaceAll(s, "\n", "\r\n") },
		"shebang":      func(s string) string { return "\ufeff#!/usr/bin/env lua" + s },
		"Windows-1252": func(s string) string { return strings.ReplaceAll(s, "é", "\xe9") },
		"UTF-16": func(s string) string {
			saved, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(s)
			return saved
		},
	} {
		t.Run(name, func(t *testing.T) {
			set := workspace(t,
				"mods/a/init.lua", script, "mods/a/mod.toml", manifest, "mods/a/m.vox", model,
				"mods/b.zip", zipOf(t, "init.lua", save(script), "mod.toml", save(manifest), "m.vox", model)).Scan()
			expectSet(t, set, "a(init.lua m.vox mod.toml) b(init.lua m.vox mod.toml)",
				"mods/a/mod.toml:3: warning: unknown", "mods/b.zip/mod.toml:3: warning: unknown")
			a, b := set.Mods[0], set.Mods[1]
			if a.Hash != b.Hash || b.Manifest.Name != "é" || textOf(t, b, "init.lua") != script || textOf(t, b, "m.vox") != model {
				t.Errorf("the mod differs from the clean one: %q", textOf(t, b, "init.lua"))
			}
		})
	}
}

func TestFileIsFoundHoweverItIsSpelled(t *testing.T) {
	set := workspace(t, "mods/secret.txt", "", "mods/a.zip",
		zipOf(t, "init.lua", "", "models/sword.vox", "", "e\u0301pe\u0301e.vox", "", "Twin.txt", "", "twin.txt", "")).Scan()
	expectProblems(t, set.Problems, `mods/a.zip/twin.txt: warning: …from "Twin.txt"`)
	m := set.Mods[0]
	for asked, want := range map[string]string{
		`Models\Sword.VOX`: "models/sword.vox", "./models//sword.vox": "models/sword.vox", "models/../init.lua": "init.lua",
		"Épée.vox": "e\u0301pe\u0301e.vox", "twin.txt": "twin.txt", "Twin.txt": "Twin.txt",
	} {
		if file, err := m.File(asked); err != nil || file.Name != want {
			t.Errorf("%q gives %v, %v", asked, file, err)
		}
	}
	for asked, want := range map[string]string{
		"models/swrod.vox": `did you mean "models/sword.vox"?`, "sword.vox": `did you mean "models/sword.vox"?`,
		"models": "no file", "": "no file",
		"../secret.txt": "outside", `..\secret.txt`: "outside", "/init.lua": "outside", `C:\init.lua`: "outside",
	} {
		if _, err := m.File(asked); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", asked, err, want)
		}
	}
}
