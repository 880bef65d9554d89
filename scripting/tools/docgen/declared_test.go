package docgen

import (
	"os"
	"testing"

	"emberbox/engine/core/settings"
	"emberbox/scripting/api"
	"emberbox/scripting/mod"
	"emberbox/scripting/runtime/game"
	"emberbox/scripting/tools/check"
	"emberbox/scripting/tools/workspace"
)

// tools/check-lua-types shows the file to lua-language-server.
func TestTheSampleOfADeclaredKindsTypesIsCurrent(t *testing.T) {
	const path = root + "/tools/testdata/kinds.d.lua"
	want := ""
	checker := check.Checker{Declared: func(_ string, kinds []*api.Kind) { want = KindDefinitions(kinds) }}
	target := workspace.NewFinder(root+"/examples/magic", mod.Sources{ContentDir: root + "/content"}).Find()
	if problems := checker.Mod(target, game.Config{Settings: settings.Default()}); len(problems) > 0 {
		t.Fatal(problems)
	}
	if got, _ := os.ReadFile(path); string(got) != want && *update {
		write(t, path, want)
	} else if string(got) != want {
		t.Errorf("%s is stale; run `make generated`", path)
	}
}
