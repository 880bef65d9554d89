package ui

import (
	"errors"
	"testing"

	"emberbox/engine/core/devtools"
	"emberbox/engine/net/protocol"
)

func TestTheModListMakesOpensAndPacksAMod(t *testing.T) {
	f, p := newMenuFixture(t)
	f.tap("f6")
	f.press("New mod", "Creature", "name")
	f.write("imp", "<enter>")
	f.press("Edit the script")
	f.frame(1)
	f.reply(devtools.ListMods, devtools.Reply{Mods: []devtools.Mod{{ID: "base", Essential: true}, {ID: "imp", Path: "mods/imp"}}})
	f.press("Open folder", "Pack to share", "Open folder")
	p.expect(t, "new mod imp creature", "edit mods/imp/init.lua 1", "reveal mods/imp", "pack mods/imp", "reveal packed/a.zip")
	f.write("<space>")
	f.ran(":disable imp")
}

func TestALineOfAnErrorOrOfTheInspectorOpensTheEditorButNeverForAGuest(t *testing.T) {
	f, p := newMenuFixture(t)
	f.state.Problems = []protocol.Problem{{
		Place: "mods/my mod/init.lua:3", Message: "oops", Tick: 5,
		Traceback: "stack traceback:\n\t[C]: in function 'error'\n\tmods/deep/ai/chase.lua:12: in function <mods/deep/ai/chase.lua:9>",
	}}
	p.refusals["edit mods/deep"] = errors.New("inside a zip")
	f.tap("escape")
	f.press("mods/my mod/init.lua:3", "mods/deep/ai/chase.lua:12")
	f.told("inside a zip")
	f.write("<enter>")
	if !f.Playing() {
		t.Fatalf("Enter in the menu leads to %T", f.top())
	}
	f.open(&targetPanel{lines: []devtools.Line{{Text: "imp"}, {Label: "on_tick", Text: "switched off: mods/imp.lua:7"}}})
	f.write("<tab>", "<enter>")
	p.expect(t, "edit mods/my mod/init.lua 3", "edit mods/deep/ai/chase.lua 12", "edit mods/imp.lua 7")

	f.host.Workshop = nil
	f.write("<tab>", "<enter>", "<escape>", "<escape>")
	if _, isLink := f.controls().Locate("mods/my mod/init.lua:3"); isLink {
		t.Error("a guest can choose a path that the server names")
	}
	p.expect(t)
}
