package modtest

import (
	"fmt"
	"os"

	"emberbox/scripting/game"
	"emberbox/scripting/host"
	"emberbox/scripting/mod"
)

// open makes a world and loads the mods into it, with a file of tests unless that is nil.
func (s *suite) open(file *mod.File, o options) *trial {
	t, config := &trial{suite: s, file: file}, s.config
	config.Mods, config.Flat = &s.target.Set, !o.terrain
	if o.seed != nil {
		config.Seed = int64(*o.seed)
	}
	config.Adjust = func(h *host.Config) {
		if h.Extend, h.Cache, h.Report = t.extend, &s.cache, t.report; s.config.Adjust != nil {
			s.config.Adjust(h)
		}
	}
	if config.WorldDir != "" {
		var err error
		if config.Store, err = t.copyWorld(); err != nil {
			t.fail(fmt.Errorf("the world %s cannot be copied: %w", config.WorldDir, err))
		}
	}
	t.game = game.Open(config)
	return t
}

// copyWorld keeps a test from changing the saved world, or what the next test finds in it.
func (t *trial) copyWorld() (store *game.Store, err error) {
	if t.scratch, err = os.MkdirTemp("", "emberbox-test-"); err != nil {
		return nil, err
	}
	if err := os.CopyFS(t.scratch, os.DirFS(t.config.WorldDir)); err != nil {
		return nil, err
	}
	return game.OpenStore(t.scratch, t.config.Seed, t.config.Flat)
}

func (t *trial) close() {
	for _, p := range t.players {
		p.client.Close()
	}
	if err := t.game.Close(); err != nil {
		t.fail(err)
	}
	if t.scratch != "" {
		_ = os.RemoveAll(t.scratch) // it is in the system's own folder for litter
	}
}
