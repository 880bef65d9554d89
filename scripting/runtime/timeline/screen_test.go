package timeline_test

import (
	"testing"

	"emberbox/engine/core/display"
	"emberbox/scripting/runtime/game/gametest"
)

func TestAnOpenScreenRewindsWithItsCallbacksAndIsInTheReplay(t *testing.T) {
	s := prepare(t, files{"m.lua": `local total = 0
		ember.on("join", function(player) player:show_screen("s") end)
		ember.screen("s", { view = function()
			local was = total
			return { "" .. total, { kind = "field", name = "by" }, { kind = "button", on_click = function(_, values)
				total = was + values.by
				print(total)
			end } }
		end })`})
	finish := s.record()
	ada := s.open().guest("Ada")
	use := func(p *gametest.Player, i int, action display.Action, text string) {
		view := p.Views[0]
		p.Interact(display.Interaction{View: view.Serial, Action: action, Seal: view.Tree.Seal(i), Value: display.Value{Text: text}})
		s.run(40)
	}
	shows := func(total, typed string) {
		t.Helper()
		if shown := ada.Views[0].Tree.Elements; shown[1].Text != total || shown[2].Value.Text != typed {
			t.Fatalf("it shows %q and %q, want %q and %q", shown[1].Text, shown[2].Value.Text, total, typed)
		}
	}
	use(ada, 2, display.Change, "5")
	use(ada, 3, display.Click, "")
	kept := s.world.Tick
	s.run(1)
	use(ada, 2, display.Change, "100")
	use(ada, 3, display.Click, "")
	shows("105", "100")
	use(ada, 0, display.Close, "")
	must(t, s.Timeline.Rewind(kept))
	s.run(6)
	shows("5", "5")
	use(ada, 3, display.Click, "")
	shows("10", "5")

	viewer := prepare(t).view(finish()).toTheEnd()
	if viewer.healthy(); viewer.printed() != "5\n10\n" {
		t.Error("the replay went otherwise")
	}
}
