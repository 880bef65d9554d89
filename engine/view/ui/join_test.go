package ui

import (
	"errors"
	"testing"

	"emberbox/engine/core/input"
	"emberbox/engine/view/ui/backend"
)

func TestJoiningTakesATypedPastedOrRecentAddress(t *testing.T) {
	f, p := newMenuFixture(t)
	p.recent = []backend.Server{{Address: "old.test", Name: "Bo"}}
	f.host.Clipboard = func() string { return " pasted.test\n" }
	f.tap("escape")
	f.press("Join a server", "Join")
	p.expect(t)
	f.write("typed.test", "<tab>", "Ada", "<tab>", "sesame", "<enter>")
	f.press("Paste", "Join")
	f.press("picker", "Join", "Forget")
	p.expect(t, "join typed.test Ada sesame", "join pasted.test Ada sesame", "join old.test Bo", "forget old.test")
}

func TestJoiningCanBeCancelled(t *testing.T) {
	f, p := newMenuFixture(t)
	p.gate = make(chan struct{})
	f.tap("escape")
	f.press("Join a server")
	f.write("slow.test", "<enter>", "<escape>")
	if form, is := f.top().(*joinMenu); !is || form.failure != "" {
		t.Errorf("the top screen is %+v", f.top())
	}
	p.expect(t)
}

func TestAChangedKeyIsAcceptedOnlyInTwoSteps(t *testing.T) {
	f, p := newMenuFixture(t)
	f.tap("escape")
	f.press("Join a server")
	f.write("a.test")
	for _, haste := range []string{"<enter>", "<space>", "<escape>"} {
		p.refusals["join"] = &backend.KeyChanged{Trusted: "aaaa", Found: "bbbb"}
		if f.write("<enter>"); f.offers("Trust it and join") {
			t.Fatal("the key can be trusted at once")
		}
		f.write(haste)
		p.expect(t, "join a.test Player")
	}
	p.refusals["join"] = &backend.KeyChanged{Trusted: "aaaa", Found: "bbbb"}
	f.press("Join", "switch", "Trust it and join")
	p.expect(t, "join a.test Player", "join a.test Player  bbbb")
}

func TestALostConnectionOffersToTryAgainOrToGoHome(t *testing.T) {
	f, p := newMenuFixture(t)
	f.Enter(f.host)
	f.ShowFailure(errors.New("stopped answering"), &backend.Login{Address: "a.test", Name: "Ada", Password: "sesame"})
	keys := func(keys ...input.Key) { // with no Update, as there is no world
		for _, key := range keys {
			f.KeyDown(key)
			f.tasks.running.Wait()
			f.Draw(f.display)
		}
	}
	p.refusals["join"] = errors.New("nothing answers")
	keys("space", "escape", "enter")
	if cause := f.top().(*noWorldMenu).cause; cause != "nothing answers" {
		t.Errorf("the cause is %q", cause)
	}
	keys("down", "enter", "down", "down", "enter")
	p.expect(t, "join a.test Ada sesame", "play", "quit")
}
