package install

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"emberbox/scripting/mod"
	. "emberbox/scripting/pack/packtest"
	. "emberbox/tests/filetest"
)

func TestLockfileFindsTheSourcesThatMovedWithIt(t *testing.T) {
	p, moved := newPlayer(t, "b 1.0.0"), newPlayer(t)
	p.publishPack("1.0.0", nil, Mod(t, "a 1.0.0", nil))
	Write(t, p.home, "game/c.zip", string(Mod(t, "c 1.0.0", nil).Data))
	const all = "a 1.0.0, b 1.0.0, c 1.0.0, level 1.0.0"
	p.then("b 1.0.0")(p.install("b"))
	p.then("a 1.0.0, b 1.0.0, level 1.0.0")(p.install("winter"))
	p.then(all)(p.Install(t.Context(), filepath.Join(p.home, "game", "c.zip")))
	text := p.read(mod.LockName)
	if !strings.Contains(text, "'../../shelf/b:1.0.0'") || !strings.Contains(text, "'../c.zip'") {
		t.Fatalf("the lockfile is:\n%s", text)
	}

	Write(t, moved.Dir, mod.LockName, text)
	Must(t, os.Rename(p.shelf, moved.shelf))
	Must(t, os.Rename(filepath.Join(p.home, "game", "c.zip"), filepath.Join(moved.home, "game", "c.zip")))
	friend := newPlayer(t)
	friend.then(all)(friend.Restore(t.Context(), filepath.Join(moved.Dir, mod.LockName)))
	if moved.then(all)(moved.Restore(t.Context(), "")); moved.read(mod.LockName) != text {
		t.Error("restoring changed the lockfile")
	}
	moved.publish(nil, "b 1.1.0")
	for _, each := range []*player{moved, friend} {
		each.then(strings.Replace(all, "b 1.0.0", "b 1.1.0", 1))(each.update())
	}
}

func TestLockfileCopiedAloneFallsBackOnTheFullPath(t *testing.T) {
	p, friend, far := newPlayer(t, "a 1.0.0"), newPlayer(t, "b 1.0.0"), newPlayer(t)
	p.then("a 1.0.0")(p.install("a"))
	Write(t, friend.Dir, mod.LockName, p.read(mod.LockName))
	friend.then("a 1.0.0")(friend.Restore(t.Context(), ""))
	if far.then("a 1.0.0")(far.Install(t.Context(), filepath.Join(p.shelf, "a"))); strings.Contains(far.read(mod.LockName), "relative_source") {
		t.Error("a far shelf is named by a relative path")
	}
}
