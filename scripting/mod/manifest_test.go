package mod

import (
	"fmt"
	"os"
	"strings"
	"testing"

	. "emberbox/tests/filetest"
)

func TestManifestOfAPI1StillLoads(t *testing.T) {
	m, problems := Read("testdata/api1")
	expectProblems(t, problems)
	got := fmt.Sprintf("%s %s %d %q %q %q %s %v %v %v", m.ID, m.Version, m.Manifest.API, m.Manifest.Name, m.Manifest.Description,
		m.Manifest.Authors, m.Manifest.License, m.Manifest.Dependencies, m.Manifest.OptionalDependencies, m.Manifest.Conflicts)
	const want = `frost 1.2.0 1 "Frost Épée" "Ice weapons, and a colder dullahan." ["Ada" "Lin"] MIT ` +
		`[{magic ^2.1 11}] [{seasons * 14}] [{heatwave <3 17}]`
	if got != want {
		t.Errorf("got %s", got)
	}
	for id, want := range map[string]bool{"base": true, "magic": true, "seasons": true, "heatwave": false, "frost": false} {
		if m.DependsOn(id) != want {
			t.Errorf("DependsOn(%q) is %v", id, !want)
		}
	}
}

func TestEverySpellingOfATableKeepsItsLines(t *testing.T) {
	for _, text := range []string{
		"[dependencies]\n\nmagic = '^2'", "\n\ndependencies.magic = '^2'", "\n\ndependencies = { 'magic' = ' ^2 ' }",
	} {
		d, problems := parseManifest(NewFile("mod.toml", "mod.toml", []byte(text)))
		expectProblems(t, problems)
		if got := fmt.Sprint(d.Dependencies); got != "[{magic ^2 3}]" {
			t.Errorf("%q gives %s", text, got)
		}
	}
}

func TestShortFormsOfVersionAndAuthorsAreAccepted(t *testing.T) {
	d, problems := parseManifest(NewFile("mod.toml", "mod.toml", []byte("version = 'v1.2'\nauthors = 'Ada'")))
	expectProblems(t, problems)
	if got := fmt.Sprint(d.version, d.Authors); got != "1.2.0 [Ada]" {
		t.Errorf("got %s", got)
	}
}

func TestManifestFaultNamesItsLineAndCause(t *testing.T) {
	for text, want := range map[string]string{
		"vers1on = '1'":                       `m:1: warning: unknown key "vers1on"…did you mean "version"?`,
		"\n[Dependencies]\na = '*'":           `m:2: warning: …did you mean "dependencies"?`,
		"depends = ['a']":                     `m:1: warning: …did you mean "dependencies"?`,
		"id = 7\napi = 2\nnovelty = 1":        "m:2: it needs api 2…update Emberbox",
		"api = 2\nengine = '^99.2'\nname = 5": "m:2: it needs Emberbox 99.2.0 or newer…update Emberbox",
		"engine = 'Unreal'":                   "m:1: warning: engine is ignored",
		"tags = 3":                            "m:1: warning: tags must be words",
		"api = '1'":                           "m:1: api must be a whole number",
		"id = 'My Mod'":                       `m:1: "My Mod" is not an id…did you mean "my_mod"?`,
		"id = ''":                             `m:1: "" is not an id`,
		"name = 5":                            "m:1: name must be text",
		"authors = [1]":                       "m:1: authors must be",
		"version = 1.2":                       "m:1: version must be",
		"version = 'one'":                     "m:1: version must be",
		"\nversion = 1.2.0":                   "m:2: not valid TOML: text and versions go in quotes",
		"\nname = “Frost”":                    "m:2: not valid TOML: the line has curly quotes",
		"\nname = \x93Frost\x94":              "m:2: not valid TOML: the line has curly quotes",
		"name =\u00a0'Frost'":                 "m:1: not valid TOML: the line has a no-break",
		"```toml":                             "m:1: not valid TOML: the line is a code fence",
		"-- mine":                             "m:1: not valid TOML: a comment starts with #",
		`name = "C:\mods"`:                    "m:1: not valid TOML: a backslash starts an escape",
		"name: Frost":                         "m:1: not valid TOML: write key =",
		"api = 1\n\napi = 1":                  "m:3: not valid TOML: …already defined",
		"dependencies = ['magic']":            "m:1: dependencies must be a table",
		"[dependencies]\nmagic = 2":           "m:2: magic needs a version range",
		"[conflicts]\nmagic = 'latest'":       "m:2: magic needs a version range",
		"[dependencies]\nMagic = '*'":         `m:2: …did you mean "magic"?`,
		"[dependencies]\nname = 'Frost'":      "m:2: …move the line above",
		"dependencies.a = '*'\noptional_dependencies.a = '*'": `m:2: "a" is in both`,
	} {
		t.Run(text, func(t *testing.T) {
			_, problems := parseManifest(NewFile("mod.toml", "m", []byte(text)))
			expectProblems(t, problems, want)
		})
	}
}

func FuzzManifestGivesADeclarationOrALine(f *testing.F) {
	full, err := os.ReadFile("testdata/api1/mod.toml")
	Must(f, err)
	f.Add(full)
	f.Add([]byte("dependencies = {a = '1 - 2', b.c = 1}\n[[conflicts]]\n''.x = 1979-05-27"))
	f.Fuzz(func(t *testing.T, data []byte) {
		file := NewFile("mod.toml", "mod.toml", data)
		d, problems := parseManifest(file)
		if d.version == nil || d.id != "" && !ValidID(d.id) {
			t.Fatalf("got %+v", d)
		}
		for _, p := range problems {
			if p.Line < 1 && len(file.Data) <= maxManifestSize || p.Line > 1+strings.Count(string(file.Data), "\n") {
				t.Fatalf("wrong line in %q", p)
			}
		}
	})
}
