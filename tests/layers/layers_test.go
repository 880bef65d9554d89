// Package layers holds the rules of who may import whom. docs/architecture.md draws them.
package layers

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const root = "../.."

// groups is lowest first. A package imports only from its own group and from those before it.
var groups = []string{
	"engine/core", "engine/asset", "engine/world", "engine/net", "engine/view", "engine/platform",
	"scripting/problem", "scripting/vm", "scripting/mod", "scripting/schema", "scripting/script", "scripting/api",
	"scripting/runtime", "scripting/tools", "scripting/pack", "scripting/bench",
	"cli",
}

func within(name, folder string) bool { return strings.HasPrefix(name+"/", folder+"/") }

func rank(name string) int {
	return slices.IndexFunc(groups, func(group string) bool { return within(name, "emberbox/"+group) })
}

// dependencies lists all that each package of the groups imports, directly or not.
func dependencies(t *testing.T) map[string][]string {
	list := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Deps " "}}`, "./engine/...", "./scripting/...", "./cli/...")
	list.Dir, list.Env = root, append(list.Environ(), "CGO_ENABLED=1")
	out, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	packages := map[string][]string{}
	for line := range strings.Lines(string(out)) {
		fields := strings.Fields(line)
		packages[fields[0]] = fields[1:]
	}
	if len(packages["emberbox/engine/world/sim"]) == 0 {
		t.Fatalf("go list gave:\n%s", out)
	}
	return packages
}

func TestImportsBetweenGroupsRunOneWay(t *testing.T) {
	for name, imports := range dependencies(t) {
		if rank(name) < 0 {
			t.Errorf("%s is in no group", name)
		}
		for _, imported := range imports {
			if rank(imported) > rank(name) {
				t.Errorf("%s imports %s, of a higher group", name, imported)
			}
		}
	}
}

func TestTheEngineKeepsLuaOutAndCgoInOneGroup(t *testing.T) {
	for name, imports := range dependencies(t) {
		for _, imported := range imports {
			needsCgo := within(imported, "github.com/go-gl/gl") || within(imported, "github.com/go-gl/glfw") || strings.Contains(imported, "/oto")
			switch {
			case !within(name, "emberbox/engine"):
			case strings.Contains(imported, "gopher-lua"):
				t.Errorf("%s imports %s: the engine never imports Lua", name, imported)
			case needsCgo && !within(name, "emberbox/engine/platform"):
				t.Errorf("%s imports %s, which needs cgo", name, imported)
			}
		}
	}
}

func TestWhatAPlayerRunsDoesNotImportTheSimulation(t *testing.T) {
	for name, imports := range dependencies(t) {
		clientSide := within(name, "emberbox/engine/view") || within(name, "emberbox/engine/platform") ||
			name == "emberbox/engine/net/client" || name == "emberbox/engine/net/protocol"
		if clientSide && slices.Contains(imports, "emberbox/engine/world/sim") {
			t.Errorf("%s imports the simulation", name)
		}
	}
}

func TestTheTopOfTheTreeStaysSmall(t *testing.T) {
	for _, folder := range []string{"engine", "scripting"} {
		if entries, err := os.ReadDir(filepath.Join(root, folder)); err != nil || len(entries) > 10 {
			t.Errorf("%s has %d entries (%v); put the new one in a group", folder, len(entries), err)
		}
	}
	if sources, _ := filepath.Glob(filepath.Join(root, "*.go")); len(sources) != 1 {
		t.Errorf("only main.go belongs at the root, not %v", sources)
	}
}

func TestTheEngineNamesNoContent(t *testing.T) {
	grep := exec.Command("grep", "-rn", "--include=*.go", "--include=*.glsl", "--exclude=*_test.go", `"base:`, filepath.Join(root, "engine"))
	if out, _ := grep.Output(); grep.ProcessState.ExitCode() != 1 {
		t.Fatalf("grep ended with %v:\n%s", grep.ProcessState, out)
	}
}
