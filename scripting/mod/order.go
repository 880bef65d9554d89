package mod

import (
	"cmp"
	"slices"

	"emberbox/scripting/problem"
)

// Order returns the mods that can load together, in load order: the base game, then always the first by id whose
// dependencies have loaded. Each mod that is left out has a problem that says why. The ids must be distinct;
// the order in which they are given does not matter.
func Order(mods []*Mod) (ordered []*Mod, problems []*problem.Problem) {
	r := newResolver(mods)
	r.resolve()
	for _, id := range sortedKeys(r.refused) {
		problems = append(problems, r.refused[id].problems...)
	}
	return sortByDependencies(r.remaining()), problems
}

func compareIDs(a, b *Mod) int {
	rank := func(m *Mod) string {
		if m.ID == BaseID {
			return ""
		}
		return m.ID
	}
	return cmp.Compare(rank(a), rank(b))
}

// sortByDependencies takes mods in the order of compareIDs, whose required dependencies are all there and acyclic.
func sortByDependencies(mods []*Mod) []*Mod {
	after := loadsAfter(mods)
	ordered := make([]*Mod, 0, len(mods))
	loaded := make(map[string]bool, len(mods))
	for len(mods) > 0 {
		i := slices.IndexFunc(mods, func(m *Mod) bool {
			return !slices.ContainsFunc(after[m.ID], func(id string) bool { return !loaded[id] })
		})
		loaded[mods[i].ID] = true
		ordered = append(ordered, mods[i])
		mods = slices.Delete(mods, i, i+1)
	}
	return ordered
}

// graph maps an id to the ids that have to load before it.
type graph map[string][]string

func loadsAfter(mods []*Mod) graph {
	after := make(graph, len(mods))
	for _, m := range mods {
		after[m.ID] = nil
		for _, required := range m.Manifest.Dependencies {
			after[m.ID] = append(after[m.ID], required.ID)
		}
	}
	// An optional dependency gives way where it would close a cycle. Going backwards lets the earlier id load first.
	for _, m := range slices.Backward(mods) {
		for _, optional := range m.Manifest.OptionalDependencies {
			if _, present := after[optional.ID]; present && after.path(optional.ID, m.ID, map[string]bool{}) == nil {
				after[m.ID] = append(after[m.ID], optional.ID)
			}
		}
	}
	return after
}

// path returns the ids on a way from one mod to another, last first, or nil when there is none.
func (g graph) path(from, to string, visited map[string]bool) []string {
	if from == to {
		return []string{to}
	}
	if visited[from] {
		return nil
	}
	visited[from] = true
	for _, next := range g[from] {
		if rest := g.path(next, to, visited); rest != nil {
			return append(rest, from)
		}
	}
	return nil
}
