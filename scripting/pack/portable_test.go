package pack

import (
	"strings"
	"testing"

	. "emberbox/tests/filetest"
)

func expectLines(t *testing.T, said string, want ...string) {
	t.Helper()
	for _, part := range want {
		if !strings.Contains(said, part) {
			t.Errorf("nothing says %s", part)
		}
	}
	if t.Failed() || strings.Count(said, "\n") != len(want) {
		t.Fatalf("want %d warnings, got:\n%s", len(want), said)
	}
}

func TestNamesThatWindowsCannotHoldAreWarnedOfOnceEach(t *testing.T) {
	// In a zip, so that the test runs on Windows too.
	held := Zip(t, "init.lua", "", "aux.lua", "", "why?.txt", "", "art/COM1 .tar.gz", "", "old./a.txt", "", "old./b.txt", "",
		"auxiliary.lua", "", "com10.txt", "", "my.aux", "")
	said := warningsOf(t, "src/pack.toml", "[mods]\na = '*'", "src/mods/a.zip", string(held))
	expectLines(t, said, `a.zip/aux.lua: warning: Windows cannot hold the name "aux.lua", since AUX is a device`,
		`"why?.txt", since it has a "?"`, "COM1 is a device", `"old.", since it ends in a dot`)
}

func TestIDsThatARegistryOrWindowsCannotHoldAreWarnedOf(t *testing.T) {
	for id, want := range map[string]string{
		"_lib": "no repository", "lib-": "no repository", "a___b": "no repository", "a-_b": "no repository", "con": "on Windows",
	} {
		expectLines(t, warningsOf(t, "src/init.lua", "", "src/mod.toml", "\nid = '"+id+"'"), want)
		said := warningsOf(t, "src/pack.toml", "\nid = '"+id+"'\n[mods]\na = '*'", "src/mods/a.lua", "")
		expectLines(t, said, "src/pack.toml:2: warning:")
	}
	expectLines(t, warningsOf(t, "src/init.lua", "", "src/mod.toml", "id = 'a__b--c_2'"))
}
