package install

import (
	"os"
	"path/filepath"
	"testing"

	"emberbox/scripting/mod"
	"emberbox/scripting/pack/archive"
	. "emberbox/scripting/pack/packtest"
	. "emberbox/tests/filetest"
)

// publishSharing publishes a pack that lists some ranges, like "lib = '^1'", and holds some mods.
func (p *player) publishSharing(id, version, listed string, specs ...string) {
	p.t.Helper()
	var members []*archive.Archive
	for _, spec := range specs {
		members = append(members, Mod(p.t, spec, nil))
	}
	contents, _ := mod.OpenZip(id+".zip", Zip(p.t, "pack.toml", "version = '"+version+"'\n[mods]\n"+listed))
	a, err := archive.OfPack(contents.Pack, members, archive.Options{Uncompressed: true})
	Must(p.t, err)
	Must(p.t, p.Client.PublishFolder(p.t.Context(), a, p.shelf))
}

func withTwoPacks(t *testing.T, published ...string) *player {
	p := newPlayer(t, published...)
	p.publishSharing("older", "1.0.0", "lib = '^1.14'", "lib 1.16.0")
	p.publishSharing("newer", "1.0.0", "lib = '^1.14'", "lib 1.17.0")
	return p
}

func TestTwoPacksShareTheNewerCopyAndEachAloneHasItsOwn(t *testing.T) {
	const shared = "older was packed with lib 1.16.0, and shares the 1.17.0 of newer"
	p := withTwoPacks(t, "lib 1.17.0", "lib 1.18.0", "b 1.0.0 lib ^1.18")
	p.then("lib 1.16.0")(p.install("older"))
	p.refuses("older 1.0.0 (installed) needs lib 1.16.0")(p.install("lib"))
	p.then("lib 1.17.0", shared)(p.install("newer"))
	p.then("lib 1.17.0")(p.update())
	p.refuses("needs lib ^1.18")(p.install("b"))
	friend := newPlayer(t)
	Write(t, friend.Dir, mod.LockName, p.read(mod.LockName))
	friend.then("lib 1.17.0")(friend.Restore(t.Context(), ""))

	p.then("lib 1.17.0")(p.remove("older"))
	p.then("lib 1.17.0", shared)(p.install("older"))
	p.then("lib 1.17.0")(p.install("lib"))
	p.then("lib 1.16.0")(p.remove("newer"))
}

func TestSharedCopyMustSuitEveryPackAndEveryMod(t *testing.T) {
	p := withTwoPacks(t)
	p.publishSharing("strict", "1.0.0", "lib = '~1.15'", "lib 1.15.0")
	p.publishSharing("future", "1.0.0", "lib = '^2'", "lib 2.0.0")
	p.publishSharing("indirect", "1.0.0", "b = '*'", "b 1.0.0 lib <1.17", "lib 1.14.0")
	p.then("lib 1.17.0")(p.install("newer"))
	p.refuses("future 1.0.0 needs lib 2.0.0", "needs lib 1.17.0, or another pack's lib ^1.14")(p.install("future"))
	p.then("lib 1.17.0")(p.install("older"))
	p.then("b 1.0.0, lib 1.16.0")(p.install("indirect"))
	p.then("b 1.0.0, lib 1.15.0")(p.install("strict"))
	p.then("lib 1.17.0")(p.remove("strict", "indirect"))
}

func TestUpdateMovesASharedCopyWithItsPacks(t *testing.T) {
	p := withTwoPacks(t)
	p.then("lib 1.16.0")(p.install("older"))
	p.then("lib 1.17.0")(p.install("newer"))
	p.publishSharing("newer", "1.1.0", "lib = '^1.14'", "lib 1.15.0")
	p.then("lib 1.16.0")(p.update())
	p.publishSharing("older", "1.1.0", "lib = '^1.14'", "lib 1.19.0")
	p.publishSharing("newer", "2.0.0", "lib = '^2'", "lib 2.0.0")
	p.then("lib 1.19.0", "newer 2.0.0 is held back")(p.update())
}

func TestPackIsRemovedThoughTheOthersCopyIsOutOfReach(t *testing.T) {
	p := withTwoPacks(t, "b 1.0.0")
	p.then("lib 1.16.0")(p.install("older"))
	p.then("lib 1.17.0")(p.install("newer"))
	away := filepath.Join(p.home, "away")
	Must(t, os.Rename(p.shelf, away))
	p.then("lib 1.17.0", "older was packed with lib 1.16.0, but 1.17.0 stays")(p.remove("newer"))
	Must(t, os.Rename(away, p.shelf))
	p.then("b 1.0.0, lib 1.17.0")(p.install("b"))
	p.then("b 1.0.0, lib 1.16.0")(p.update())
}

func TestPackIsRemovedThoughTheOthersCopyLacksThePinnedKey(t *testing.T) {
	p := newPlayer(t)
	p.publishSharing("older", "1.0.0", "a = '*'", "a 1.0.0")
	p.publishPack("1.0.0", nil, Mod(t, "a 1.1.0", Key(t)))
	p.then("a 1.0.0")(p.install("older"))
	p.then("a 1.1.0, level 1.0.0")(p.install("winter"))
	p.then("a 1.1.0", "is not signed")(p.remove("winter"))
}
