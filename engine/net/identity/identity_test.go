package identity

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const fixtureFingerprint = "56475aa75463474c0285df5dbf2bcab7"

func TestVersion1FilesStillMeanTheSame(t *testing.T) {
	// Both calls write a file that is missing, so they get a copy.
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata")); err != nil {
		t.Fatal(err)
	}
	key, err := LoadKey(filepath.Join(dir, "key_version1.toml"))
	if err != nil || FingerprintOf(key) != fixtureFingerprint {
		t.Fatalf("got %x, %v", key, err)
	}
	if pinned, err := Pins(filepath.Join(dir, "servers_version1.toml")).Check("example.test:27460", fixtureFingerprint, ""); pinned || err != nil {
		t.Errorf("got %t, %v", pinned, err)
	}
}

func TestAKeyIsMadeOnceAndKeptPrivate(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", "player.key")
	first, _ := LoadKey(path)
	second, err := LoadKey(path)
	if err != nil || !first.Equal(second) || first.Equal(NewKey()) {
		t.Fatalf("the key changed: %v", err)
	}
	entries, _ := os.ReadDir(filepath.Dir(path))
	if info, _ := os.Stat(path); info.Mode().Perm() != 0o600 || len(entries) != 1 {
		t.Errorf("the mode is %v, in %v", info.Mode(), entries)
	}
}

func TestADamagedOrNewerFileIsNamedAndLeftAlone(t *testing.T) {
	for text, cause := range map[string]string{
		"version = 2": "file: the file has version 2", "version = 1\n= x": "file:2: ", "version = 1\ned25519_seed = 'ab'\nservers = 3": "file:",
	} {
		path := filepath.Join(t.TempDir(), "file")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		_, keyErr := LoadKey(path)
		_, pinErr := Pins(path).Check("a:1", "aa", "")
		for _, err := range []error{keyErr, pinErr} {
			if now, _ := os.ReadFile(path); err == nil || !strings.Contains(err.Error(), cause) || string(now) != text {
				t.Errorf("got %v, want %q; the file has %q", err, cause, now)
			}
		}
	}
}

func TestAServerIsTrustedWithItsFirstKeyUntilThePlayerSaysOtherwise(t *testing.T) {
	pins := Pins(filepath.Join(t.TempDir(), "servers.toml"))
	for i, step := range []struct {
		address, found, trusted string
		pinned, changed         bool
	}{
		{"a:1", "aa", "", true, false}, {"a:1", "aa", "", false, false}, {"a:1", "bb", "", false, true},
		{"b:1", "bb", "cc", false, true}, {"b:1", "bb", "", true, false}, {"a:1", "bb", "bb", true, false}, {"a:1", "aa", "", false, true},
	} {
		pinned, err := pins.Check(step.address, step.found, step.trusted)
		if _, changed := errors.AsType[*ChangedError](err); pinned != step.pinned || changed != step.changed {
			t.Errorf("step %d: got %t, %v", i, pinned, err)
		}
	}
}
