package ui

import (
	"errors"
	"testing"

	"emberbox/engine/view/ui/backend"
)

func TestAWorldIsMadeByKeyboardAloneEvenWhenKeysOutrunFrames(t *testing.T) {
	f, p := newMenuFixture(t)
	f.write("<escape>", "<down>", "<enter>")
	f.write("<up>", "<enter>", "Grüne Täler", "<tab>", "42", "<tab>", "<space>", "<tab>", "<enter>")
	p.expect(t, "create Grüne Täler 42 true", "play new")
}

func TestARefusedNameKeepsTheFormAndAWorldThatWillNotOpenOffersItsBackups(t *testing.T) {
	f, p := newMenuFixture(t)
	p.refusals["create"], p.refusals["play isle"] = errors.New("needs a name"), errors.New("is damaged")
	f.tap("escape")
	f.press("Worlds", "New world")
	if f.write("<backspace>", "<enter>"); f.top().(*newWorldMenu).failure != "needs a name" {
		t.Errorf("the form says %q", f.top().(*newWorldMenu).failure)
	}
	f.write("<escape>", "<down>", "<enter>")
	f.press("Backups")
	f.write("<down>", "<enter>", "<enter>") // Enter declines
	p.expect(t, "create   false", "play isle")
	f.press("Restore", "Restore")
	p.expect(t, "restore isle older")
	if _, listing := f.top().(*worldsMenu); !listing || !f.Paused() {
		t.Errorf("the top screen is %T", f.top())
	}
}

func TestDeletingCanBeUndoneAndErasingAsksFirst(t *testing.T) {
	f, p := newMenuFixture(t)
	f.tap("escape")
	if f.press("Worlds"); f.offers("Delete world") || f.offers("Deleted") {
		t.Error("the world being played can be deleted, or there are deleted ones already")
	}
	f.write("<down>")
	f.press("Copy")
	f.write("<enter>")
	f.press("Rename")
	f.write("Atoll", "<enter>")
	f.press("Delete world", "Delete world", "Deleted", "Bring back", "Delete for good", "Cancel")
	p.expect(t, "copy isle Copy of Isle", "rename isle Atoll", "delete isle", "undelete isle")
	f.press("Delete for good", "Delete for good")
	p.expect(t, "erase isle")
}

func TestAHostIsAskedBeforeFriendsAreDisconnected(t *testing.T) {
	f, p := newMenuFixture(t)
	f.shared, f.state.Players = backend.Opening{Address: "here"}, []string{"Ann", "Bo"}
	f.tap("escape")
	f.press("Worlds")
	f.write("<down>", "<enter>")
	p.expect(t)
	f.press("Leave anyway")
	p.expect(t, "play isle")
}

func TestEnteringAnotherWorldForgetsTheLastButNotWhatIsUnread(t *testing.T) {
	f, _ := newMenuFixture(t)
	f.shared.Address = "here"
	f.tap("escape")
	f.press("Worlds")
	f.ShowUnsaved(errors.New("the disk is full"))
	f.Enter(f.host)
	f.Draw(f.display)
	f.told("the disk is full")
	if !f.Playing() || f.shared.Address != "" {
		t.Errorf("the screens are %v, and the address is %q", f.screens, f.shared.Address)
	}
}
