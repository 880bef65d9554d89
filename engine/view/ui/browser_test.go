package ui

import (
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"

	"emberbox/engine/core/devtools"
	"emberbox/engine/view/ui/backend"
	"emberbox/engine/view/ui/widget"
)

func TestIndexesAreFetchedOnlyForTheBrowserWhichInstallsUpdatesAndRemoves(t *testing.T) {
	f, p := newMenuFixture(t)
	f.tap("escape")
	f.press("Worlds", "Back", "Mods")
	p.expect(t)
	f.press("Get mods", "Install")
	p.expect(t, "fetch indexes")
	f.press("Install")
	f.write("pe", "<enter>")
	f.write("<enter>")
	f.press("Remove", "Cancel", "Remove", "Remove")
	p.expect(t, "install frost", "install pets", "remove pets")
}

func TestAnInstallationGoesOnInPlayAndInAnotherWorldAndCanBeCancelled(t *testing.T) {
	f, p := newMenuFixture(t)
	p.gate = make(chan struct{})
	start := func() {
		f.tap("escape")
		f.press("Get mods", "Install")
		for f.clickOn("Install"); f.installer.job.total.Load() == 0; {
			runtime.Gosched()
		}
	}
	start()
	f.press("Cancel")
	f.tap("escape", "escape")
	if p.expect(t, "fetch indexes"); !f.Playing() {
		t.Fatalf("a cancelled installation shows %T", f.top())
	}
	start()
	f.Enter(f.host)
	if f.frame(0); !f.Playing() || !f.shows(widget.Wood) {
		t.Error("no progress shows during play")
	}
	close(p.gate)
	f.settle()
	p.expect(t, "fetch indexes", "install frost")
}

func TestDroppedFilesAreInstalledAtOnceUnlessTheyNeedOthersOrChangeAKey(t *testing.T) {
	f, p := newMenuFixture(t)
	p.refusals["install bad.zip"] = errors.New("not a whole zip")
	f.Drop([]string{"a.lua", "bad.zip", "b.zip"})
	f.settle()
	f.told("not a whole zip")
	p.expect(t, "install a.lua", "install bad.zip", "install b.zip")

	p.steps = append(p.steps, backend.Step{Name: "Magic"})
	f.Drop([]string{"needy.zip"})
	f.settle()
	f.press("Cancel")
	p.steps[1] = backend.Step{Name: "Magic", InPack: "frost", Key: "new", KnownKey: "old"}
	f.Drop([]string{"forged.zip"})
	f.settle()
	f.write("<enter>")
	p.expect(t)
	f.press("switch", "Install")
	p.expect(t, "install forged.zip")
}

func TestOnlyTheRowsInViewOfAHugeIndexAreDrawnOrGivenPreviews(t *testing.T) {
	quadsFor := func(count int) int {
		f, p := newMenuFixture(t)
		p.listings = nil
		for i := range count {
			p.listings = append(p.listings, &backend.Listing{ID: fmt.Sprint("mod", i), Name: "Mod"})
		}
		f.tap("escape")
		f.press("Get mods")
		quads := len(f.quads)
		if f.write("<tab>", "<end>"); len(p.previews) > 12 || !slices.Contains(p.previews, p.listings[count-1].ID) {
			t.Errorf("of %d mods, previews were asked of %v", count, p.previews)
		}
		return quads
	}
	if few, many := quadsFor(20), quadsFor(10_000); many > few+20 {
		t.Errorf("20 mods take %d quads, and 10,000 take %d", few, many)
	}
}

func TestTheMenusFitAnyWindowWhateverAnIndexOrAFolderHolds(t *testing.T) {
	f, p := newMenuFixture(t)
	flood := strings.Repeat("Wide "+strings.Repeat("W", 200)+"\n", 20)
	many := slices.Repeat([]string{flood}, 5)
	p.kept = slices.Repeat([]backend.World{{Dir: flood, Name: flood, Seed: flood, Trouble: flood}}, 30)
	p.recent = slices.Repeat([]backend.Server{{Address: flood, Name: flood}}, 20)
	p.listings = []*backend.Listing{{ID: flood, Name: flood, Version: flood, Description: flood, Authors: many, Key: flood, Index: flood, NeededBy: many}}
	steps := slices.Repeat([]backend.Step{{Name: flood, Version: flood, Key: flood, KnownKey: "old"}}, 30)
	for _, s := range []screen{
		&worldsMenu{}, &newWorldMenu{failure: flood}, &backupsMenu{parent: &worldsMenu{worlds: p}, world: p.kept[0]}, &joinMenu{failure: flood},
		&changedKeyMenu{login: backend.Login{Address: flood}}, &browser{}, &planMenu{name: flood, plan: &backend.Plan{Steps: steps, Notes: many}},
		&messageBox{title: flood, text: flood}, &noWorldMenu{cause: flood, lost: &backend.Login{}}, &newModMenu{failure: flood},
		&modList{mods: []devtools.Mod{{ID: flood, Path: flood}}},
	} {
		f.screens = nil
		f.open(s)
		f.settle()
		for _, q := range f.Draw(Display{780, 440, 1}).Quads {
			if q.X < 0 || q.Y < 0 || q.X+q.W > 780 || q.Y+q.H > 440 {
				t.Errorf("%T draws at %v", s, q.Rect)
				break
			}
		}
	}
}
