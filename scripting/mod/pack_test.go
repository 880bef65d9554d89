package mod

import (
	"os"
	"strings"
	"testing"

	"emberbox/engine/core/settings"
	. "emberbox/tests/filetest"
)

const packOfTwo = "[mods]\na = '*'\nb = '*'\n[settings.a]\nchill = 3\n"

func TestPackFormatOneIsStillRead(t *testing.T) {
	contents, problems := Open("testdata/pack1/pack.toml")
	expectProblems(t, problems)
	p := contents.Pack
	if p.ID != "winter" || p.Version.String() != "1.0.0" || p.Manifest.License != "MIT" || len(p.Sources) != 2 ||
		p.Manifest.Dependencies[0].Describe() != "frost ^1.2" {
		t.Errorf("read %+v", p)
	}
	want := settings.Value{Data: 3.0, Text: "3", File: "testdata/pack1/pack.toml", Line: 14}
	if got := p.Settings["frost"]; got["chill"] != want || got["greeting"].Data != "brr" || got["snow"].Data != true {
		t.Errorf("settings are %v", got)
	}
}

func TestPackLoadsHoweverItIsDroppedIn(t *testing.T) {
	a, b := zipOf(t, "init.lua", "1"), zipOf(t, "init.lua", "2")
	for name, files := range map[string][]string{
		"zip of zips":    {"mods/w.zip", zipOf(t, "pack.toml", packOfTwo, "mods/a.zip", a, "mods/b.zip", b)},
		"wrapped zip":    {"mods/w.zip", zipOf(t, "w-main/pack.toml", packOfTwo, "w-main/mods/a/init.lua", "", "w-main/mods/b/init.lua", "")},
		"unpacked":       {"mods/w/pack.toml", packOfTwo, "mods/w/mods/a.zip", a, "mods/w/mods/b/init.lua", "", "mods/w/mods/notes.txt", ""},
		"installed":      {"mods/w.pack.toml", packOfTwo, "mods/a.zip", a, "mods/b.zip", b},
		"sharing a copy": {"mods/w.zip", zipOf(t, "pack.toml", packOfTwo, "mods/a.zip", a, "mods/b.zip", b), "mods/a.zip", a},
	} {
		t.Run(name, func(t *testing.T) {
			set := workspace(t, files...).Scan()
			expectSet(t, set, "a(init.lua) b(init.lua)")
			if chill := set.Settings["a"]["chill"]; chill.Data != 3.0 || chill.Line != 5 || !strings.HasSuffix(chill.File, "pack.toml") {
				t.Errorf("the setting is %+v", chill)
			}
		})
	}
}

func TestPackThatBreaksKeepsItsModsAndSettingsRunning(t *testing.T) {
	whole := zipOf(t, "pack.toml", packOfTwo, "mods/a.lua", "1", "mods/b.lua", "2")
	scanner := workspace(t, "mods/w.zip", whole)
	first := scanner.Scan()
	Write(t, ".", "mods/w.zip", whole[:40])
	set := scanner.Scan()
	expectSet(t, set, "a! b!", "mods/w.zip: …still being copied")
	if set.Settings["a"]["chill"].Data != 3.0 {
		t.Error("the settings were lost")
	}
	Write(t, ".", "mods/w.zip", zipOf(t, "pack.toml", packOfTwo, "mods/a.lua", "1", "mods/b.zip", "junk"))
	set = scanner.Scan()
	expectSet(t, set, "a(a.lua) b!", "mods/w.zip/mods/b.zip: …not a whole zip")
	if set.Mods[0] != first.Mods[0] {
		t.Error("an unchanged mod would be reloaded")
	}
}

func TestDroppedPacksShareTheNewerCopyWithAWarningOnlyIfOneObjects(t *testing.T) {
	pack := func(versions, held string) string {
		return zipOf(t, "pack.toml", "[mods]\na = '"+versions+"'", "mods/a/init.lua", held, "mods/a/mod.toml", "version = '"+held+"'")
	}
	scanner := workspace(t, "mods/v.zip", pack("^1.14", "1.16.0"), "mods/w.zip", pack("^1.14", "1.17.0"))
	set := scanner.Scan()
	if expectSet(t, set, "a(init.lua mod.toml)"); textOf(t, set.Mods[0], "init.lua") != "1.17.0" {
		t.Error("the older copy loads")
	}
	Write(t, ".", "mods/u.zip", pack("~1.15", "1.15.0"))
	expectSet(t, scanner.Scan(), "a(init.lua mod.toml)", "mods/u.zip/pack.toml:2: warning: the pack lists a ~1.15, but")
}

func TestPacksSayWhereTheyAreNotObeyed(t *testing.T) {
	set := workspace(t,
		"mods/v.zip", zipOf(t, "pack.toml", "[mods]\na = '*'\n[settings]\na.chill = 1", "mods/a.lua", "packed"),
		"mods/w.pack.toml", "[mods]\na = '^2'\nb = '*'\n[settings.a]\nchill = 3\n", "mods/a.lua", "mine").Scan()
	expectSet(t, set, "a(a.lua)", "mods/v.zip/mods/a.lua: warning: …by itself wins over one in a pack",
		"mods/w.pack.toml:2: warning: the pack lists a ^2, but", "mods/w.pack.toml:3: warning: …b, which is missing",
		"mods/w.pack.toml:5: warning: ignored: mods/v.zip/pack.toml sets a.chill too")
	if set.Settings["a"]["chill"].Data != 1.0 || textOf(t, set.Mods[0], "a.lua") != "mine" {
		t.Errorf("the wrong one won: %v", set.Settings)
	}
}

func TestFaultInAPackNamesItsLine(t *testing.T) {
	const mods = "[mods]\na = '*'\n"
	for text, want := range map[string]string{
		"format = 2\nmods = 1":             ":1: …update Emberbox",
		"format = '1'\n" + mods:            ":1: format must be a whole number without quotes",
		"id = 'w'":                         ": the pack lists no mods",
		"[mods]\na = 2":                    ":2: a needs a version range",
		"id = 'base'\n" + mods:             ":1: the pack needs an id",
		"sources = 3\n" + mods:             ":1: sources must be",
		mods + "[settings]\nfov = 90":      ":4: a pack sets only mods' own settings",
		mods + "[settings.a]\nx = [1]":     ":4: settings.a.x must be a number, text",
		mods + "[settings.a]\nx = nan":     ":4: …finite",
		mods + "[setting.a]\nx = 1":        `:3: warning: …did you mean "settings"`,
		mods + "[settings.'A B']\nx = 'y'": ":3: …is not an id",
	} {
		workspace(t, "w/pack.toml", text)
		_, problems := Open("w")
		expectProblems(t, problems, "w/pack.toml"+want)
	}
}

func TestModsOfAPackShareOneLimit(t *testing.T) {
	many := []string{"init.lua", ""}
	for i := range maxFiles / 2 {
		many = append(many, strings.Repeat("x", i%100+1)+string(rune('A'+i/100+200)), "")
	}
	half := zipOf(t, many...)
	_, problems := OpenZip("w.zip", []byte(zipOf(t, "pack.toml", packOfTwo, "mods/a.zip", half, "mods/b.zip", half)))
	if last := problems[len(problems)-1]; last.Warning || !strings.Contains(last.Error(), "w.zip: the mod has more than the limit") {
		t.Errorf("the last problem is %v", last)
	}
}

func TestPendingFilesCountInPlaceOfTheirNamesakes(t *testing.T) {
	const pending = "mods/" + PendingFolder + "/"
	scanner := workspace(t, "mods/a.zip", zipOf(t, "init.lua", "old"), "mods/b.zip", zipOf(t, "init.lua", ""),
		pending+"a.zip", zipOf(t, "init.lua", "new"), pending+"b.zip"+RemovedSuffix, "", pending+"c.zip", zipOf(t, "init.lua", ""))
	before := scanner.Scan()
	expectSet(t, before, "a(init.lua) c(init.lua)")
	Must(t, os.Rename(pending+"a.zip", "mods/a.zip"))
	if after := scanner.Scan(); after.Mods[0] != before.Mods[0] || textOf(t, after.Mods[0], "init.lua") != "new" {
		t.Error("moving a file into place changed its mod")
	}
}
