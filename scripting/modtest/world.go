package modtest

import (
	"fmt"

	"emberbox/engine/server"
	"emberbox/engine/sim"
	"emberbox/scripting/catalog"
	"emberbox/scripting/game"
	"emberbox/scripting/host"
	"emberbox/scripting/mod"
)

// open makes a world and loads the mods into it, with a file of tests unless that is nil.
func (s *suite) open(file *mod.File, o options) *trial {
	t := &trial{suite: s, file: file}
	world := sim.Config{Seed: s.config.Seed, Flat: !o.terrain, ProcessingRange: s.config.Settings.Physics.ProcessingRange}
	if o.seed != nil {
		world.Seed = int64(*o.seed)
	}
	h := host.New(host.Config{
		World: world, Settings: s.config.Settings.Mods, Report: t.report,
		Print: func(_, line string) { fmt.Fprintln(s.config.Stdout, line) },
	})
	t.game = &game.Game{Host: h, Server: server.New(h.World)}
	t.load(s.target.Set)
	return t
}

var builder catalog.Builder

func (t *trial) load(set mod.Set) {
	h := t.game.Host
	if h.Load(set); t.failed() || t.file == nil {
		return
	}
	s := h.Script(t.target.Mod.ID)
	s.Live = false
	defined := len(s.Definitions)
	if err := t.extend(s); err != nil {
		t.fail(err)
	}
	if s.Activate(); len(s.Definitions) == defined {
		return
	}
	var sources []catalog.Source
	for _, s := range h.Scripts() {
		sources = append(sources, catalog.Source{Mod: s.Mod, Definitions: s.Definitions})
	}
	built, faults := builder.Build(sources, h.World.Registry)
	for _, fault := range faults {
		t.report(fault.Problem)
	}
	if !t.failed() {
		h.Catalog = built
		h.World.SetRegistry(built.Registry)
	}
}
