package e2e

import (
	"os"
	"path/filepath"
	"testing"

	"emberbox/scripting/mod"
	"emberbox/scripting/tools/workspace"
)

// shipped reads mods in this process too, so that a change to one of their files spoils a cached result.
func shipped(t *testing.T, from mod.Sources) []*mod.Mod {
	t.Helper()
	set := mod.NewScanner(from).Scan()
	if len(set.Problems) > 0 || len(set.Mods) == 0 {
		t.Fatalf("%d mods, and the problems %v", len(set.Mods), set.Problems)
	}
	return set.Mods
}

// wantSound fails unless a mod has no problem, not even a warning, and passes its tests.
func wantSound(t *testing.T, path string) {
	t.Parallel()
	path, err := filepath.Abs(path)
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	if output, err := command(dir, "check", path).CombinedOutput(); err != nil || string(output) != path+": no problems\n" {
		t.Errorf("%s%v", output, err)
	}
	if oneFile := filepath.Ext(path) == ".lua"; oneFile {
		return
	}
	if output, err := command(dir, "test", path).CombinedOutput(); err != nil {
		t.Errorf("%s%v", output, err)
	}
}

func TestTheBaseGameIsSound(t *testing.T) {
	wantSound(t, shipped(t, mod.Sources{ContentDir: "../../content"})[0].Path)
}

func TestEveryShippedModIsSound(t *testing.T) {
	t.Parallel()
	for _, folder := range []string{"mods", "examples"} {
		for _, m := range shipped(t, mod.Sources{ModsDir: filepath.Join("../..", folder)}) {
			t.Run(folder+"/"+m.ID, func(t *testing.T) { wantSound(t, m.Path) })
		}
	}
}

func TestEveryTemplateIsSound(t *testing.T) {
	t.Parallel()
	if folders, _ := os.ReadDir("../../scripting/tools/workspace/templates"); len(folders) != len(workspace.Templates) {
		t.Errorf("there are %d folders for the templates %v", len(folders), workspace.Templates)
	}
	for _, template := range workspace.Templates {
		dir, err := workspace.New(t.TempDir(), "my-"+template, template)
		if err != nil {
			t.Fatal(err)
		}
		t.Run(template, func(t *testing.T) { wantSound(t, dir) })
	}
}
