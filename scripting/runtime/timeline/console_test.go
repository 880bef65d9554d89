package timeline_test

import "testing"

func TestConsoleVariablesOutliveAReloadUnlessTheModSetsThem(t *testing.T) {
	s := prepare(t, files{"m.lua": "ember.state.list = {} own = 1"}).open()
	s.enter("outside = 5")
	s.enter(":mod m")
	s.is(`crate, list, taken = ember.spawn("base:crate", 0, 0, 0), ember.state.list, "console" function twice(n) return 2 * n end`, "")
	for _, source := range []string{`taken = "mod"`, `taken = "mod" -- edited`} {
		s.save(files{"m.lua": source})
		s.is("crate:id(), list == ember.state.list, twice(4), taken, own", "base:crate true 8 mod nil")
	}
	s.enter("crate = nil")
	s.save(files{"m.lua": ""})
	s.is("crate, taken", "nil nil")
	s.enter(":mod")
	s.is("outside", "5")
}

func TestAFastOrSteppedWorldGoesExactlyAsOneAtItsUsualSpeed(t *testing.T) {
	t.Parallel()
	const ticks = 3600
	mods := files{"m.lua": `ember.on("start", function() dummy = ember.spawn("base:dummy", 0, 0, 0) end)
		ember.every(1, function() dummy:push(math.random(-3, 3), 4, 0) print(dummy:position()) end)`}
	want := prepare(t, mods).open().run(ticks).ending()
	for line, serverTicks := range map[string]int{":speed 2.5": ticks / 2.5, ":speed 100": ticks / 100, ":step 3600": 1} {
		s := prepare(t, mods).open()
		s.enter(line)
		if s.run(serverTicks); s.world.Tick != ticks {
			t.Fatalf("%s led to tick %d", line, s.world.Tick)
		}
		sameStory(t, s.ending(), want)
	}
}
