package modtest_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"emberbox/engine/settings"
	"emberbox/scripting/check"
	"emberbox/scripting/game"
	"emberbox/scripting/mod"
	"emberbox/scripting/modtest"
	"emberbox/scripting/workspace"
)

const contentDir = "../../content"

func configFor(output *strings.Builder) game.Config {
	return game.Config{Seed: 1, Settings: settings.Default(), Stdout: output, Stderr: output}
}

// wantSound fails unless a mod has no problem, not even a warning, and passes its tests.
func wantSound(t *testing.T, path string) {
	t.Parallel()
	var output strings.Builder
	target := workspace.NewFinder(path, mod.Sources{ContentDir: contentDir}).Find()
	for _, p := range check.Mod(target, configFor(&output)) {
		t.Error(p)
	}
	summary, err := modtest.Run(target, configFor(&output), "")
	if oneFile := filepath.Ext(path) == ".lua"; oneFile && errors.Is(err, modtest.ErrNoTests) {
		return
	}
	if err != nil || summary.Failed > 0 {
		t.Errorf("%s%v", output.String(), err)
	}
}

func TestTheBaseGameIsSound(t *testing.T) { wantSound(t, contentDir) }

func TestEveryShippedModIsSound(t *testing.T) {
	t.Parallel()
	for _, folder := range []string{"mods", "examples"} {
		set := mod.NewScanner(mod.Sources{ModsDir: filepath.Join("../..", folder)}).Scan()
		for _, p := range set.Problems {
			t.Error(p)
		}
		for _, m := range set.Mods {
			t.Run(folder+"/"+m.ID, func(t *testing.T) { wantSound(t, m.Path) })
		}
	}
}

func TestEveryTemplateIsSound(t *testing.T) {
	t.Parallel()
	if folders, _ := os.ReadDir("../workspace/templates"); len(folders) != len(workspace.Templates) {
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
