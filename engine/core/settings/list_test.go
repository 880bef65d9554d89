package settings

import (
	"path/filepath"
	"slices"
	"testing"
)

func TestAListIsTypedSavedAndReadBack(t *testing.T) {
	for typed, want := range map[string][]string{
		"":                             nil,
		"https://a.example/index.json": {"https://a.example/index.json"},
		`a.json, C:\my mods\b.json,`:   {"a.json", `C:\my mods\b.json`},
		`["one, two.json", "b"]`:       {"one, two.json", "b"},
		"[a.json, b.json, a.json]":     {"a.json", "b.json"},
	} {
		path := filepath.Join(t.TempDir(), "settings.toml")
		file, err := Load(path, nil)
		must(t, err)
		must(t, file.Set("install.indexes", typed))
		must(t, file.Set("install.indexes", file.Settings.Install.Indexes.String()))
		must(t, file.Save())
		file, err = Load(path, nil)
		must(t, err)
		if got := file.Settings.Install.Indexes.All(); !slices.Equal(got, want) {
			t.Errorf("%q gave %q, want %q", typed, got, want)
		}
	}
	for _, typed := range []string{"[1, 2]", `["a\nb"]`, "true"} {
		if _, err := Load("", []string{"install.indexes=" + typed}); err == nil {
			t.Errorf("%q was taken", typed)
		}
	}
}
