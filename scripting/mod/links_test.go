//go:build linux || darwin

package mod

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"testing"

	. "emberbox/tests/filetest"
)

type irregular struct{ fs.FileInfo }

func (irregular) Mode() fs.FileMode { return fs.ModeIrregular | 0o666 }

// junctions makes links from pairs of name and target, and has them reported as Go reports junctions on Windows.
func junctions(t *testing.T, root string, pairs ...string) {
	made := map[string]bool{}
	for pair := range slices.Chunk(pairs, 2) {
		Must(t, os.Symlink(filepath.Join(root, pair[1]), pair[0]))
		made[filepath.Join(root, pair[0])] = true
	}
	t.Cleanup(func() { lstat, evalSymlinks = os.Lstat, filepath.EvalSymlinks })
	lstat = func(path string) (fs.FileInfo, error) {
		info, err := os.Lstat(path)
		if made[path] {
			return irregular{info}, err
		}
		return info, err
	}
	evalSymlinks = func(path string) (string, error) {
		if target, err := os.Readlink(path); err == nil && !made[path] {
			path = target
		}
		for parent := filepath.Dir(path); parent != "/" && parent != "."; parent = filepath.Dir(parent) {
			if made[parent] {
				return "", syscall.ENOTDIR
			}
		}
		if made[path] {
			return path, nil
		}
		return filepath.EvalSymlinks(path)
	}
}

func TestModsLoadAndAreWatchedThroughJunctions(t *testing.T) {
	root := Enter(t, "disk/game/mods/plain.lua", "", "work/frost/init.lua", "", "work/one.lua", "")
	junctions(t, root, "game", "disk/game", "src", "work", "disk/game/mods/frost", "src/frost",
		"disk/game/mods/gone", "src/later", "work/frost/again", "src/frost")
	Must(t, os.Symlink(filepath.Join(root, "src/one.lua"), "game/mods/one.lua"))
	scanner := NewScanner(Sources{ModsDir: "game/mods"})
	expectSet(t, scanner.Scan(), "frost(init.lua) one(one.lua) plain(plain.lua) gone!",
		"game/mods/frost/again: warning: …leads back", "game/mods/gone: …leads nowhere")
	for _, name := range []string{"disk/game/mods/new.lua", "work/frost/init.lua", "work/one.lua", "work/later"} {
		path := filepath.Join(root, name)
		if footprint := scanner.Footprint(); !footprint.Concerns(path) || !slices.Contains(footprint.Folders(), filepath.Dir(path)) {
			t.Errorf("%s is not watched", name)
		}
	}
}

func TestRealPathGoesUpFromWhereALinkLeads(t *testing.T) {
	root := Enter(t, "far/in/x", "", "far/file", "", "file", "")
	Must(t, os.Symlink("far/in", "near"))
	Must(t, os.Symlink("near/../file", "link"))
	if real, err := RealPath(filepath.Join(root, "link")); real != filepath.Join(root, "far/file") {
		t.Errorf("got %q, %v", real, err)
	}
}
