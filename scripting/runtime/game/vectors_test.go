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
