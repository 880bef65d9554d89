package host

import (
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"

	"emberbox/engine/core/devtools"
	"emberbox/engine/core/suggest"
	"emberbox/scripting/mod"
	"emberbox/scripting/problem"
)

// MayEnable says why a mod cannot be enabled or disabled, if so.
func (h *Host) MayEnable(id string, enabled bool) error {
	known := h.known()
	if _, exists := known[id]; !exists {
		return fmt.Errorf("there is no mod %.80q%s", id, suggest.DidYouMean(id, slices.Sorted(maps.Keys(known))))
	}
	if id == mod.BaseID && !enabled {
		return errors.New("the base game cannot be disabled")
	}
	return nil
}

// known gives the newest readable version of each mod on offer, which is nil if there has been none.
func (h *Host) known() map[string]*mod.Mod {
	known := map[string]*mod.Mod{}
	for _, id := range h.offered.Broken {
		known[id] = nil
	}
	for _, s := range h.scripts {
		known[s.Mod.ID] = s.Mod
	}
	for _, m := range h.offered.Mods {
		known[m.ID] = m
	}
	return known
}

// enabled leaves out the disabled mods and those that need them, which is no fault of theirs.
func (h *Host) enabled(set mod.Set) mod.Set {
	out, known := maps.Clone(h.disabled), h.known()
	for more := len(out) > 0; more; {
		more = false
		for id, m := range known {
			if m != nil && !out[id] && slices.ContainsFunc(m.Manifest.Dependencies, func(r mod.Relation) bool { return out[r.ID] }) {
				out[id], more = true, true
			}
		}
	}
	set.Mods = slices.DeleteFunc(slices.Clone(set.Mods), func(m *mod.Mod) bool { return out[m.ID] })
	set.Broken = slices.DeleteFunc(slices.Clone(set.Broken), func(id string) bool { return out[id] })
	set.Problems = slices.DeleteFunc(slices.Clone(set.Problems), func(p *problem.Problem) bool { return out[p.Mod] })
	return set
}

// Mods tells how each mod is doing: the base game, and then the others by id.
func (h *Host) Mods() (mods []devtools.Mod) {
	known := h.known()
	for _, id := range slices.Sorted(maps.Keys(known)) {
		row := devtools.Mod{ID: id, Essential: id == mod.BaseID}
		row.Status, row.Reason = h.status(id, known[id])
		shown := known[id]
		if s := h.Script(id); s != nil {
			shown = s.Mod
		}
		if shown != nil {
			row.Version, row.Path = shown.Version.String(), shown.Path
		}
		if row.Essential {
			mods = slices.Insert(mods, 0, row)
		} else {
			mods = append(mods, row)
		}
	}
	return mods
}

func (h *Host) status(id string, newest *mod.Mod) (_ devtools.Status, reason string) {
	s := h.Script(id)
	switch {
	case h.disabled[id]:
		return devtools.Disabled, ""
	case s == nil && newest != nil && len(h.lacking(newest)) > 0:
		return devtools.Waiting, "needs " + strings.Join(h.lacking(newest), ", ")
	case s == nil:
		return devtools.Failed, firstError(h.loadProblems, id)
	case s.Stopped():
		return devtools.Stopped, firstError(h.scriptProblems[s], id)
	case !s.Mod.RunsLike(newest) || slices.Contains(h.offered.Broken, id):
		return devtools.LastGood, firstError(h.loadProblems, id)
	}
	if fault := h.settingsFaults[id]; fault != nil {
		return devtools.LastGood, fault.Error()
	}
	if reason = firstError(h.scriptProblems[s], id); reason != "" {
		return devtools.HandlersOff, reason
	}
	return devtools.Running, ""
}

func (h *Host) lacking(m *mod.Mod) (ids []string) {
	for _, required := range m.Manifest.Dependencies {
		if h.Script(required.ID) == nil {
			ids = append(ids, required.ID)
		}
	}
	return ids
}

// firstError prefers a mod's own. It may have none, when its new version was held back for breaking another mod.
func firstError(problems []*problem.Problem, id string) (text string) {
	for _, p := range problems {
		if !p.Warning && p.Mod == id {
			return p.Error()
		} else if !p.Warning && text == "" {
			text = p.Error()
		}
	}
	return text
}

// Advice says what one of the errors in Problems means for the game. It is "" for anything else.
func (h *Host) Advice(p *problem.Problem) string {
	switch s := h.Script(p.Mod); {
	case p.Warning:
	case s != nil && s.Stopped():
		return "None of this mod's handlers run. Save a fix and they start again."
	case slices.Contains(h.scriptProblems[s], p):
		return "The rest of the mod plays on. Save a fix and this goes away."
	case !slices.Contains(h.loadProblems, p):
	case s != nil:
		return "The last good version plays on. Save a fix and this goes away."
	default:
		return "This mod is not running. Save a fix and it loads."
	}
	return ""
}

// FailedFiles gives the files in which running mods have had errors.
func (h *Host) FailedFiles() iter.Seq2[*mod.Mod, *mod.File] {
	return func(yield func(*mod.Mod, *mod.File) bool) {
		for s, problems := range h.scriptProblems {
			for _, file := range s.Mod.Files() {
				failed := slices.ContainsFunc(problems, func(p *problem.Problem) bool { return !p.Warning && p.File == file.Display })
				if failed && !yield(s.Mod, file) {
					return
				}
			}
		}
	}
}
