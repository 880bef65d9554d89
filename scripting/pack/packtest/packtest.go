// Package packtest helps tests to make packages, and runs a real registry for them on loopback.
package packtest

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"emberbox/scripting/mod"
	"emberbox/scripting/pack/archive"
	"emberbox/scripting/pack/sign"
	"emberbox/tests/filetest"
)

// Mod packs a mod from words like "frost 1.2.0 magic ^2 runes *". key may be nil.
func Mod(t testing.TB, spec string, key *sign.Key) *archive.Archive {
	t.Helper()
	words := strings.Fields(spec)
	manifest := "version = '" + words[1] + "'\n[dependencies]\n"
	for pair := range slices.Chunk(words[2:], 2) {
		manifest += pair[0] + " = '" + pair[1] + "'\n"
	}
	contents, problems := mod.OpenZip(words[0]+".zip", filetest.Zip(t, "mod.toml", manifest, "init.lua", "-- "+spec))
	filetest.Must(t, archive.Errors(problems))
	a, err := archive.OfMod(contents.Mod, archive.Options{Key: key, Uncompressed: true})
	filetest.Must(t, err)
	return a
}

// Key makes a new signing key.
func Key(t testing.TB) *sign.Key {
	t.Helper()
	key, err := sign.Create(filepath.Join(t.TempDir(), "key"))
	filetest.Must(t, err)
	return key
}

// Snapshot gives the digest of everything in a folder by name, hidden files and empty folders included.
func Snapshot(t testing.TB, folder string) map[string]string {
	t.Helper()
	all := map[string]string{}
	filetest.Must(t, fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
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
