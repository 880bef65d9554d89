package watch

import (
	"archive/zip"
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"emberbox/scripting/mod"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// workspace moves into an empty folder, writes pairs of name and text there, and returns the folder's real path.
func workspace(t testing.TB, files ...string) string {
	t.Helper()
	dir, err := filepath.EvalSymlinks(t.TempDir())
	must(t, err)
	t.Chdir(dir)
	write(t, files...)
	return dir
}

func write(t testing.TB, files ...string) {
	t.Helper()
	for pair := range slices.Chunk(files, 2) {
		must(t, os.MkdirAll(filepath.Dir(pair[0]), 0o755))
		must(t, os.WriteFile(pair[0], []byte(pair[1]), 0o644))
	}
}

func zipOfScript(t *testing.T, text string) string {
	t.Helper()
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	file, err := archive.Create("init.lua")
	must(t, err)
	_, err = file.Write([]byte(text))
	must(t, err)
	must(t, archive.Close())
	return data.String()
}

// describe gives "id=text+text" for each mod and "id!" for each broken one.
func describe(set mod.Set) string {
	var words []string
	for _, m := range set.Mods {
		var texts []string
		for _, file := range m.Files() {
			texts = append(texts, string(file.Data))
		}
		words = append(words, m.ID+"="+strings.Join(texts, "+"))
	}
	for _, id := range set.Broken {
		words = append(words, id+"!")
	}
	return strings.Join(words, " ")
}
