package game_test

import "testing"

func TestVectorsPassBetweenModsAndOutlastReloadsAndSaves(t *testing.T) {
	const listener = `ember.on("sender:seen", function(place) ember.state[place] = place * 2 end)`
	b := prepare(t, files{"sender.lua": "-- It only emits.", "listener.lua": listener}).in(t.TempDir())
	b.is("sender", `ember.emit("seen", ember.vector(1, 0.5, -3))`, "")
	b.save(files{"listener.lua": listener + " -- edited"})
	must(t, b.run(5).Close())
	b.in(b.config.Store.Dir)
	b.is("listener", `tostring(ember.state[ember.vector(1, 0.5, -3)])`, "(2, 1, -6)")
	b.healthy()
}

const wanderer = `ember.state.trail = {}
ember.task(function()
  local place = ember.vector()
  while true do
    place = place + ember.vector(math.random(), 0, 1)
    ember.state.trail[place:floor()] = place
    ember.wait()
  end
end)`

func TestVectorsComeBackFromARewindAsTheyWere(t *testing.T) {
	b := prepare(t, files{"m.lua": wanderer})
	b.config.CheckRewind = true
	b.open().run(200).healthy()
	if err := b.Timeline.Failure(); err != nil || b.Timeline.Checks() == 0 {
		t.Errorf("%v after %d checks", err, b.Timeline.Checks())
	}
}

func TestVectorsCountAsMemory(t *testing.T) {
	b := prepare(t, files{"m.lua": `local all = {} for i = 1, 60000 do all[i] = false end
		ember.on("start", function() for i = 1, #all do all[i] = ember.vector(i, 0, 0) end end)`})
	b.config.Settings.Limits.MemoryMB = 2
	b.open().run(1).complains("not enough memory")
}
