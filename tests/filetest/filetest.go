// Package filetest helps tests to write files and zips, and to judge errors.
package filetest

import (
	"archive/zip"
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// Must ends the test on an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Refused wants an error that says all of some things.
func Refused(t testing.TB, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Fatalf("the error is: %v\nwant it to say: %s", err, part)
		}
	}
}

// Write makes files in a folder from pairs of name and text.
func Write(t testing.TB, folder string, files ...string) {
	t.Helper()
	for pair := range slices.Chunk(files, 2) {
		path := filepath.Join(folder, pair[0])
		Must(t, os.MkdirAll(filepath.Dir(path), 0o755))
		Must(t, os.WriteFile(path, []byte(pair[1]), 0o644))
	}
}

// Zip packs pairs of name and text as any zip program would.
func Zip(t testing.TB, files ...string) []byte {
	t.Helper()
	var data bytes.Buffer
	out := zip.NewWriter(&data)
	for pair := range slices.Chunk(files, 2) {
		file, err := out.CreateHeader(&zip.FileHeader{Name: pair[0]})
		Must(t, err)
		_, err = file.Write([]byte(pair[1]))
		Must(t, err)
	}
	Must(t, out.Close())
	return data.Bytes()
}

// Enter moves a test into a new folder that holds pairs of name and text, and gives the folder's real path.
func Enter(t testing.TB, files ...string) string {
	t.Helper()
	folder, err := filepath.EvalSymlinks(t.TempDir())
	Must(t, err)
	t.Chdir(folder)
	Write(t, ".", files...)
	return folder
}
