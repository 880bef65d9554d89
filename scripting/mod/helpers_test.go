package mod

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"emberbox/scripting/problem"
	. "emberbox/tests/filetest"
)

// workspace moves into an empty folder, writes pairs of name and text there, and returns a scanner of mods/.
func workspace(t testing.TB, files ...string) *Scanner {
	t.Helper()
	Enter(t, files...)
	return NewScanner(Sources{ModsDir: "mods"})
}

// zipOf packs pairs of name and text.
func zipOf(t testing.TB, files ...string) string {
	t.Helper()
	return string(Zip(t, files...))
}

// expectSet checks a set against "id(file file)" for each mod and "id!" for each broken one, and checks its problems.
func expectSet(t *testing.T, set Set, want string, problems ...string) {
	t.Helper()
	var words []string
	for _, m := range set.Mods {
		var names []string
		for _, file := range m.Files() {
			names = append(names, file.Name)
		}
		words = append(words, m.ID+"("+strings.Join(names, " ")+")")
	}
	for _, id := range set.Broken {
		words = append(words, id+"!")
	}
	if got := strings.Join(words, " "); got != want {
		t.Errorf("found %q, want %q", got, want)
	}
	expectProblems(t, set.Problems, problems...)
}

// expectProblems checks how each problem starts. An ellipsis skips to a later part of it.
func expectProblems(t *testing.T, problems []*problem.Problem, want ...string) {
	t.Helper()
	if !slices.EqualFunc(problems, want, func(p *problem.Problem, want string) bool {
		start, later, _ := strings.Cut(want, "…")
		rest, starts := strings.CutPrefix(filepath.ToSlash(p.Error()), start)
		return starts && strings.Contains(rest, later) && p.Warning == strings.Contains(start, "warning: ")
	}) {
		t.Errorf("problems are %q, want %q", problems, want)
	}
}

func textOf(t *testing.T, m *Mod, name string) string {
	t.Helper()
	file, err := m.File(name)
	Must(t, err)
	return string(file.Data)
}
