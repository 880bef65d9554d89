package host

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"emberbox/engine/core/defs"
	"emberbox/scripting/api"
	"emberbox/scripting/mod"
	"emberbox/scripting/runtime/catalog"
	"emberbox/scripting/script"
)

// Outcome lists the mods that a Load changed.
type Outcome struct{ Loaded, Reloaded, Removed []string }

// String gives news for the players, or "" if nothing changed.
func (o Outcome) String() string {
	var parts []string
	for i, ids := range [][]string{o.Reloaded, o.Loaded, o.Removed} {
		verb := [...]string{"Reloaded", "Loaded", "Removed"}[i]
		if len(ids) > 4 {
			parts = append(parts, fmt.Sprintf("%s %d mods", verb, len(ids)))
		} else if len(ids) > 0 {
			parts = append(parts, verb+" "+strings.Join(ids, ", "))
		}
	}
	return strings.Join(parts, ". ")
}

// Offer is all that decides what a Load does. It never changes.
type Offer struct {
	mod.Set
	Disabled []string // are taken for removed
	Restarts []string // run again, though they have not changed
}

// Load makes the game match an offer of mods, as far as they work. Call it between ticks.
func (h *Host) Load(offer *Offer) Outcome {
	set := offer.Set
	h.Game.Settings = set.Settings.With(nil) // a copy, in which a mod at fault gets its older ones back
	h.offered, h.restarts, h.disabled = set, slices.Clone(offer.Restarts), map[string]bool{}
	for _, id := range offer.Disabled {
		h.disabled[id] = true
	}
	enabled := h.enabled(set)
	t := h.begin(enabled)
	scripts, built := t.resolveAll()

	// Nothing below can fail.
	h.restarts = nil
	var outcome Outcome
	for _, old := range h.scripts {
		if id := old.Mod.ID; !slices.Contains(scripts, old) {
			if h.library.Mod(id) == nil {
				outcome.Removed = append(outcome.Removed, id)
				h.saved[id] = old.CopyData()
				h.unsaved[id] = h.saved[id]
				h.World.Screens.ClearWidgets(id)
			}
			h.discard(old)
		}
	}
	var arrived []*script.Script
	for _, s := range scripts {
		if id := s.Mod.ID; s == t.fresh[id] {
			s.Activate()
			arrived = append(arrived, s)
			delete(t.fresh, id)
			delete(h.saved, id)
			if t.running[id] == nil {
				outcome.Loaded = append(outcome.Loaded, id)
			} else {
				outcome.Reloaded = append(outcome.Reloaded, id)
			}
		}
	}
	for _, unused := range t.fresh {
		h.discard(unused)
	}
	h.scripts, h.withConsole = scripts, append(slices.Clip(scripts), h.console)
	wasKept, before := h.landKept, h.Catalog
	h.landKept = t.keepLand(enabled, built)
	if len(arrived)+len(outcome.Removed) > 0 || wasKept != h.landKept {
		h.Catalog = built
		h.World.SetRegistry(built.Registry)
		h.Game.LinkHooks(built.Replaced)
		for _, s := range h.withConsole {
			s.ResetOverruns()
		}
	}
	h.releaseOld(set)

	known := h.loadProblems
	h.loadProblems, h.settingsFaults = t.problems, t.keptSettings
	h.revision++
	for _, p := range t.problems {
		if !containsProblem(known, p) {
			h.announce(p)
		}
	}
	if h.started != nil {
		h.raiseChange(before)
		h.raiseStart(arrived)
		h.World.RunViews()
	}
	return outcome
}

// Start tells the mods that the game begins. Those that load later are told as they come.
func (h *Host) Start() {
	h.started = map[string]bool{}
	h.raiseChange(nil)
	h.raiseStart(h.scripts)
}

// raiseChange tells libraries of the kinds that differ from an earlier catalog's, or with nil, of all.
func (h *Host) raiseChange(before *catalog.Catalog) {
	for _, hook := range h.Catalog.ChangedKinds(before) {
		h.Game.Hooks[hook].Call()
	}
}

func (h *Host) raiseStart(scripts []*script.Script) {
	for _, s := range scripts {
		event := api.Events[defs.OnStart]
		if h.started[s.Mod.ID] {
			event = api.Events[defs.OnReload]
		}
		h.started[s.Mod.ID] = true
		for _, handler := range s.Listeners {
			if handler.Event == event.Name {
				handler.Call()
			}
		}
	}
}

func (h *Host) discard(s *script.Script) {
	s.Close()
	delete(h.scriptProblems, s)
}

// releaseOld lets go of what belonged to versions that are gone.
func (h *Host) releaseOld(set mod.Set) {
	h.library.keep(slices.AppendSeq(slices.Clip(set.Mods), maps.Values(h.library.mods)))
	maps.DeleteFunc(h.failures, func(_ string, f failure) bool { return !slices.Contains(set.Mods, f.script.Mod) })
	for _, e := range h.World.Players() {
		if dialog := h.World.Screens.Dialog(e.Handle); dialog != nil && dialog.Answer != 0 && h.Game.Hooks[dialog.Answer] == nil {
			h.World.Screens.Dismiss(e.Handle)
		}
	}
	h.rebuildListeners()
}
