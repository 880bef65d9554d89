package layers

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// dependencies lists all that each of the project's packages imports, directly or not.
func dependencies(t *testing.T, env ...string) map[string][]string {
	list := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Deps " "}}`, "./...")
	list.Env = append(list.Environ(), env...)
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

func TestEachLayerImportsOnlyWhatItMay(t *testing.T) {
	drawing := []string{"render", "audio", "desktop", "glwindow", "photo", "renderbench"}
	for name, imports := range dependencies(t, "CGO_ENABLED=1") {
		inner, isEngine := strings.CutPrefix(name, "emberbox/engine/")
		for _, imported := range imports {
			switch {
			case isEngine && (strings.HasPrefix(imported, "emberbox/scripting") || strings.Contains(imported, "gopher-lua")):
				t.Errorf("%s imports %s: the engine never imports Lua", name, imported)
			case isEngine && !slices.Contains(drawing, inner) && (strings.HasPrefix(imported, "github.com/go-gl/gl") || strings.Contains(imported, "/oto")):
				t.Errorf("%s imports %s, which needs cgo", name, imported)
			case name != "emberbox" && imported == "emberbox/cli":
				t.Errorf("%s imports the command line", name)
			}
		}
	}
}

func TestTheEngineNamesNoContent(t *testing.T) {
	grep := exec.Command("grep", "-rn", "--include=*.go", "--include=*.glsl", "--exclude=*_test.go", `"base:`, "engine")
	if out, _ := grep.Output(); grep.ProcessState.ExitCode() != 1 {
		t.Fatalf("grep ended with %v:\n%s", grep.ProcessState, out)
	}
}
