package mod

import (
	"archive/zip"
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"emberbox/scripting/problem"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// workspace moves into an empty folder, writes pairs of name and text there, and returns a scanner of mods/.
func workspace(t testing.TB, files ...string) *Scanner {
	t.Helper()
	t.Chdir(t.TempDir())
	write(t, files...)
	return NewScanner(Sources{ModsDir: "mods"})
}

func write(t testing.TB, files ...string) {
	t.Helper()
	for pair := range slices.Chunk(files, 2) {
		must(t, os.MkdirAll(filepath.Dir(pair[0]), 0o755))
		must(t, os.WriteFile(pair[0], []byte(pair[1]), 0o644))
	}
}

func buildZip(t testing.TB, add func(*zip.Writer)) string {
	t.Helper()
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	add(archive)
	must(t, archive.Close())
	return data.String()
}

func addToZip(t testing.TB, archive *zip.Writer, header *zip.FileHeader, text string) {
	t.Helper()
	file, err := archive.CreateHeader(header)
	must(t, err)
	_, err = file.Write([]byte(text))
	must(t, err)
}

// zipOf packs pairs of name and text.
func zipOf(t testing.TB, files ...string) string {
	t.Helper()
	return buildZip(t, func(archive *zip.Writer) {
		for pair := range slices.Chunk(files, 2) {
			addToZip(t, archive, &zip.FileHeader{Name: pair[0], Method: zip.Deflate}, pair[1])
		}
	})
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
	must(t, err)
	return string(file.Data)
}
