// Package packtest helps tests to make packages, and runs a real registry for them on loopback.
package packtest

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"emberbox/scripting/mod"
	"emberbox/scripting/pack/archive"
	"emberbox/scripting/pack/sign"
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

// Mod packs a mod from words like "frost 1.2.0 magic ^2 runes *". key may be nil.
func Mod(t testing.TB, spec string, key *sign.Key) *archive.Archive {
	t.Helper()
	words := strings.Fields(spec)
	manifest := "version = '" + words[1] + "'\n[dependencies]\n"
	for pair := range slices.Chunk(words[2:], 2) {
		manifest += pair[0] + " = '" + pair[1] + "'\n"
	}
	contents, problems := mod.OpenZip(words[0]+".zip", Zip(t, "mod.toml", manifest, "init.lua", "-- "+spec))
	Must(t, archive.Errors(problems))
	a, err := archive.OfMod(contents.Mod, archive.Options{Key: key, Uncompressed: true})
	Must(t, err)
	return a
}

// Key makes a new signing key.
func Key(t testing.TB) *sign.Key {
	t.Helper()
	key, err := sign.Create(filepath.Join(t.TempDir(), "key"))
	Must(t, err)
	return key
}

// Snapshot gives the digest of everything in a folder by name, hidden files and empty folders included.
func Snapshot(t testing.TB, folder string) map[string]string {
	t.Helper()
	all := map[string]string{}
	Must(t, fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if entry != nil {
			data, _ := os.ReadFile(filepath.Join(folder, name))
			all[name] = mod.Digest(data)
		} else if os.IsNotExist(err) {
			return nil
		}
		return err
	}))
	return all
}
