package install

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"emberbox/scripting/mod"
	. "emberbox/scripting/pack/packtest"
	"emberbox/scripting/pack/source"
	. "emberbox/tests/filetest"
)

func TestInstallBacktracksAndMovesOthersOnlyWhenItMust(t *testing.T) {
	p := newPlayer(t, "lib 1.9.0", "lib 1.10.0", "lib 1.11.0-beta", "lib 2.0.0", "a 1.0.0 lib ^1 base *", "a 2.0.0 lib ^3",
		"b 1.0.0 lib *", "c 1.0.0 lib ~1.9", "d 1.0.0 lib ^2")
	p.then("a 1.0.0, lib 1.10.0")(p.install("a"))
	p.publish(nil, "lib 1.12.0")
	p.then("a 1.0.0, b 1.0.0, lib 1.10.0")(p.install("b"))
	p.then("a 1.0.0, b 1.0.0, c 1.0.0, lib 1.9.0")(p.install("c"))
	p.refuses("you asked for d -> d 1.0.0 needs lib ^2", "you installed a -> a 1.0.0 (installed) needs lib ^1")(p.install("d"))
	p.refuses("holds a, b, c, d, lib; name one")(p.install(""))
	p.refuses("nothing is published")(p.install("e"))
}

func TestUpdateStaysInTheRequestedRangeAndSaysWhatItHoldsBack(t *testing.T) {
	p := newPlayer(t, "a 1.0.0 old *", "old 1.0.0", "b 1.0.0", "b 1.1.0")
	p.then("a 1.0.0, old 1.0.0")(p.install("a@^1"))
	p.then("a 1.0.0, b 1.0.0, old 1.0.0")(p.install("b:1.0.0"))
	p.publish(nil, "a 1.1.0 new *", "a 2.0.0", "new 1.0.0", "b 2.0.0-rc.1")
	p.then("a 1.0.0, b 1.1.0, old 1.0.0")(p.update("b"))
	p.then("a 1.1.0, b 1.1.0, new 1.0.0", "a 2.0.0 is held back", "you installed a ^1")(p.update())
	if report, err := p.update(); len(report.Changes) > 0 || err != nil {
		t.Errorf("a second update gave %v, %v", report, err)
	}
	p.refuses(`"nwe" is not installed`, `did you mean "new"`)(p.update("nwe"))
}

func TestLockfileGivesTheSameBytesAfterNewerVersionsAppear(t *testing.T) {
	p := newPlayer(t, "lib 1.14.0", "b 1.0.0 lib ^1", "extra 1.0.0")
	p.publishPack("1.0.0", Key(t), Mod(t, "a 1.0.0", Key(t)))
	Write(t, p.home, "mine/init.lua", "")
	const all = "a 1.0.0, b 1.0.0, lib 1.14.0, mine 0.0.0, level 1.0.0"
	p.then("b 1.0.0, lib 1.14.0")(p.install("b"))
	p.then("b 1.0.0, lib 1.14.0, mine 0.0.0")(p.Install(t.Context(), filepath.Join(p.home, "mine")))
	p.then(all)(p.install("winter"))
	p.publish(nil, "lib 1.15.0")
	p.publishPack("1.1.0", nil, Mod(t, "a 1.1.0", nil))

	copied, named, offline, late := newPlayer(t), newPlayer(t), newPlayer(t), newPlayer(t)
	Write(t, copied.Dir, mod.LockName, p.read(mod.LockName))
	copied.then(all)(copied.Restore(t.Context(), ""))
	Write(t, named.home, "friend.lock", strings.ReplaceAll(p.read(mod.LockName), "\n", "\r\n"))
	named.then("extra 1.0.0")(named.Install(t.Context(), filepath.Join(p.shelf, "extra")))
	named.then(all)(named.Restore(t.Context(), filepath.Join(named.home, "friend.lock")))

	Write(t, p.home, "mine/init.lua", "changed")
	late.refuses("no longer has the mine 0.0.0")(late.Restore(t.Context(), filepath.Join(named.home, "friend.lock")))
	Must(t, os.RemoveAll(p.shelf))
	offline.then(all)(offline.Restore(t.Context(), filepath.Join(p.Dir, mod.LockName)))
	for _, other := range []*player{copied, named, offline} {
		if got, want := Snapshot(t, other.Dir), Snapshot(t, p.Dir); !maps.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestRemoveNamesDependantsAndTakesOrphansAlong(t *testing.T) {
	p := newPlayer(t, "lib 1.0.0", "a 1.0.0 lib *", "b 1.0.0 lib *")
	p.then("a 1.0.0, lib 1.0.0")(p.install("a"))
	p.then("a 1.0.0, b 1.0.0, lib 1.0.0")(p.install("b"))
	Write(t, p.Dir, "mine/init.lua", "", "mine/mod.toml", "dependencies.lib = '^1'")
	p.refuses("lib is needed by a, b, mine")(p.remove("lib"))
	p.refuses("you put this here yourself")(p.remove("mine"))
	p.then("lib 1.0.0, mine 0.0.0")(p.remove("a", "b"))
	p.publish(nil, "lib 2.0.0")
	p.then("lib 1.0.0, mine 0.0.0", "mine 0.0.0 (your own")(p.update())
	Must(t, os.RemoveAll(filepath.Join(p.Dir, "mine")))
	p.then("")(p.remove("lib"))
}

func TestPackDecidesItsModsUntilItIsRemoved(t *testing.T) {
	p := newPlayer(t, "lib 1.0.0", "lib 1.2.0", "b 1.0.0 lib ^1", "c 1.0.0 lib ^1.2")
	p.publishPack("1.0.0", nil, Mod(t, "a 1.0.0 lib *", nil), Mod(t, "lib 1.1.0", nil), Mod(t, "old 1.0.0", nil))
	p.then("b 1.0.0, lib 1.2.0")(p.install("b"))
	p.then("a 1.0.0, b 1.0.0, lib 1.1.0, old 1.0.0, level 1.0.0")(p.install("winter"))
	p.refuses("winter 1.0.0 (installed) needs lib 1.1.0")(p.install("c"))
	p.refuses("a is needed by winter")(p.remove("a"))
	p.refuses("update winter")(p.update("a"))
	p.publishPack("2.0.0", nil, Mod(t, "a 2.0.0 lib *", nil), Mod(t, "lib 1.1.0", nil))
	p.then("a 2.0.0, b 1.0.0, lib 1.1.0, level 2.0.0")(p.update())
	p.then("b 1.0.0, lib 1.1.0")(p.remove("winter"))
	p.then("b 1.0.0, lib 1.2.0")(p.update())
}

func TestNothingReplacesOrHidesWhatTheUserMade(t *testing.T) {
	for name, files := range map[string][]string{
		"folder": {"a/init.lua", ""}, "script": {"a.lua", ""}, "broken": {"a/init.lua", "", "a/mod.toml", "?"},
		"renamed":      {"x/init.lua", "", "x/mod.toml", "id = 'a'"},
		"same name":    {"a.zip", string(Zip(t, "init.lua", "", "mod.toml", "id = 'x'"))},
		"not even zip": {"a.zip", "notes"},
	} {
		t.Run(name, func(t *testing.T) {
			p := newPlayer(t, "a 1.0.0")
			Write(t, p.Dir, files...)
			p.refuses("your own a, so a 1.0.0 does not replace it")(p.install("a"))
		})
	}
	p := newPlayer(t, "lib 1.0.0", "a 1.0.0 lib *", "b 1.0.0 own *")
	p.then("a 1.0.0, lib 1.0.0")(p.install("a"))
	edited := string(Mod(t, "lib 1.0.1", nil).Data)
	Write(t, p.Dir, "lib.zip", edited, "own.lua", "")
	p.publish(nil, "lib 1.1.0", "own 1.0.0")
	p.refuses("you have edited this")(p.install("lib"))
	p.refuses("you have edited this")(p.update("lib"))
	p.refuses("you have edited this")(p.remove("lib", "a"))
	p.then("a 1.0.0, lib 1.0.1, own 0.0.0", "Using your own")(p.update())
	p.then("a 1.0.0, lib 1.0.1, own 0.0.0", "Using your own")(p.Restore(t.Context(), ""))
	p.then("a 1.0.0, b 1.0.0, lib 1.0.1, own 0.0.0", "own.lua for own")(p.install("b"))

	Write(t, p.Dir, "b/init.lua", "", "b/mod.toml", "version = '1'", "bad.zip", "")
	p.publish(nil, "b 2.0.0")
	p.refuses("an update would hide")(p.update("b"))
	Must(t, os.Remove(filepath.Join(p.Dir, "a.zip")))
	items, err := p.List(t.Context())
	var states []string
	for _, item := range items {
		states = append(states, fmt.Sprint(item.ID, " ", item.State, item.NeededBy))
	}
	if got := strings.Join(states, ", "); err != nil || got != "a missing[], b edited[], bad broken[], lib edited[a], own own[]" {
		t.Errorf("listed %s, %v", got, err)
	}
	Write(t, p.home, "empty.lock", "format = 1")
	p.then("b 1.0.0, lib 1.0.1, own 0.0.0, bad", "because you edited it")(p.Restore(t.Context(), filepath.Join(p.home, "empty.lock")))
	if p.read("lib.zip") != edited {
		t.Error("the edit was lost")
	}
}

func TestKeyIsPinnedAtFirstInstall(t *testing.T) {
	p, ada, other := newPlayer(t, "a 0.9.0"), Key(t), Key(t)
	p.then("a 0.9.0")(p.install("a"))
	p.publish(ada, "a 1.0.0")
	p.then("a 1.0.0")(p.update())
	p.publish(nil, "a 1.1.0")
	p.refuses(ada.Public(), "is not signed", "--allow-key-change a")(p.update())
	p.publish(other, "a 1.2.0")
	p.refuses(ada.Public(), "another key, "+other.Public())(p.update())
	p.publishPack("1.0.0", ada, Mod(t, "a 1.3.0", nil))
	p.refuses("a is refused")(p.install("winter"))
	p.then("")(p.remove("a"))
	p.refuses("a is refused")(p.install("a"))
	p.AllowKeyChange = []string{"a"}
	p.then("a 1.2.0")(p.install("a"))
	p.AllowKeyChange = nil
	p.refuses("signed by " + other.Public())(p.install("a:1.0.0"))
}

func TestLockfileCannotVouchForAKey(t *testing.T) {
	p, friend, ada := newPlayer(t), newPlayer(t, "a 2.0.0"), Key(t)
	p.publish(ada, "a 1.0.0")
	p.then("a 1.0.0")(p.install("a"))
	friend.then("a 2.0.0")(friend.install("a"))
	Write(t, p.home, "friend.lock", friend.read(mod.LockName)+"key = '"+ada.Public()+"'\n")
	p.refuses("is not signed")(p.Restore(t.Context(), filepath.Join(p.home, "friend.lock")))
}

func TestDependenciesAreFoundBesideTheSourceOrWhereNamed(t *testing.T) {
	p := newPlayer(t, "far 1.0.0")
	Write(t, p.home, "downloads/a (1).zip", string(Mod(t, "a 1.0.0 lib ^1", nil).Data),
		"downloads/lib-1.0.0.zip", string(Mod(t, "lib 1.0.0 far *", nil).Data), "downloads/lib-2.0.0.zip", string(Mod(t, "lib 2.0.0", nil).Data))
	zip := filepath.Join(p.home, "downloads", "a (1).zip")
	p.refuses("lib 1.0.0 needs far", "not found in "+filepath.Dir(zip), "--from")(p.Install(t.Context(), zip))
	place, err := source.ParsePlace(p.shelf, "")
	Must(t, err)
	p.From = []source.Place{place}
	p.then("a 1.0.0, far 1.0.0, lib 1.0.0")(p.Install(t.Context(), zip))
	Write(t, p.home, "downloads/a (1).zip", string(Mod(t, "a 1.0.0", nil).Data))
	p.then("a 1.0.0")(p.update())
	Must(t, os.Remove(zip))
	p.then("a 1.0.0", "a cannot be updated")(p.update())

	host := Registry(t, "")
	for name, spec := range map[string]string{"/ada/any-name": "b 1.0.0 lib *", "/ada/lib": "lib 1.0.0", "/lib": "lib 9.0.0"} {
		Must(t, p.Client.PublishRemote(t.Context(), Mod(t, spec, nil), host+name))
	}
	p.then("a 1.0.0, b 1.0.0, lib 1.0.0")(p.Install(t.Context(), host+"/ada/any-name"))
}

func TestLockAndPinsOfFormatOneAreStillReadAndWrittenAlike(t *testing.T) {
	s := &session{Folder: Folder{Dir: "testdata/format1"}}
	Must(t, s.read())
	p := &player{Folder: s.Folder, t: t}
	lockText, _ := s.lock.encode()
	pinText, _ := encodePins(s.pins)
	if frost := s.lock["frost"]; string(lockText) != p.read(mod.LockName) || string(pinText) != p.read(pinsName) ||
		frost.InPack != "winter" || frost.Key == "" || s.pins["frost"] != frost.Key {
		t.Errorf("wrote\n%s%s", lockText, pinText)
	}
	for want, text := range map[string]string{
		"update Emberbox": "format = 2\npackage = 1", "emberbox.lock:2: the file is damaged": "format = 1\n<<<<<<< HEAD",
		"cannot be the id":          strings.Replace(string(lockText), "id = 'frost'", "id = '../frost'", 1),
		"lacks the line format = 1": "", `emberbox.lock:3: "A" cannot be`: "format = 1\n\n[[package]]\nid = 'A'",
		"listed twice":  strings.Replace(string(lockText), "id = 'frost'", "id = 'magic'", 1),
		"sha256 digest": strings.Replace(string(lockText), "sha256:", "", 1),
	} {
		p := newPlayer(t)
		Write(t, p.Dir, mod.LockName, text)
		p.refuses(want)(p.Restore(t.Context(), ""))
	}
}
