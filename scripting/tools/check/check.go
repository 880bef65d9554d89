// Package check finds all that is wrong with a mod without playing it. Where the game stops at the first fault, it goes on.
package check

import (
	"cmp"
	"slices"

	"emberbox/scripting/api"
	"emberbox/scripting/problem"
	"emberbox/scripting/runtime/catalog"
	"emberbox/scripting/runtime/game"
	"emberbox/scripting/script"
	"emberbox/scripting/tools/workspace"
)

// Mod lists a target's errors and warnings, and the errors of what it depends on, by file and line.
// It uses config.Settings, and the state that the mods have in config.Store if there is one.
func Mod(target workspace.Target, config game.Config) []*problem.Problem {
	return new(Checker).Mod(target, config)
}

// Checker checks many mods with the same config, and loads their base game only once. The zero value is ready.
type Checker struct {
	// Declared, if set, hears which kinds each checked mod declares, unless a fault may have hidden one.
	Declared func(modID string, kinds []*api.Kind)

	builder catalog.Builder
	base    *script.Script
}

// Mod is like the function of that name.
func (c *Checker) Mod(target workspace.Target, config game.Config) []*problem.Problem {
	problems := slices.Clone(target.Set.Problems)
	if target.Mod == nil {
		return problems
	}
	loaded := c.load(target, config)
	defer loaded.close()
	if kinds, whole := loaded.declaredKinds(); whole && c.Declared != nil {
		c.Declared(target.Mod.ID, kinds)
	}
	read := inspect(target.Mod, loaded)
	problems = slices.Concat(problems, read, spellings(target.Mod, loaded.own.Definitions))
	for _, p := range loaded.problems {
		// Of two accounts of one slip, the one from reading the file has the suggestion.
		if !slices.ContainsFunc(read, func(other *problem.Problem) bool { return !other.Warning && byPlace(p, other) == 0 }) || loaded.inDefinition[p] {
			problems = append(problems, p)
		}
	}
	problems = slices.DeleteFunc(problems, func(p *problem.Problem) bool { return p.Warning && p.Mod != "" && p.Mod != target.Mod.ID })
	return inOrder(problems)
}

// Folder is like Mod, for every mod of a folder. What several of them share is told once.
func (c *Checker) Folder(path string, config game.Config) []*problem.Problem {
	targets, problems := workspace.FindAll(path, config.Sources)
	for _, target := range targets {
		problems = append(problems, c.Mod(target, config)...)
	}
	return inOrder(problems)
}

func inOrder(problems []*problem.Problem) []*problem.Problem {
	slices.SortStableFunc(problems, func(a, b *problem.Problem) int { return cmp.Or(byPlace(a, b), cmp.Compare(a.Message, b.Message)) })
	return slices.CompactFunc(problems, func(a, b *problem.Problem) bool { return a.Error() == b.Error() })
}

func byPlace(a, b *problem.Problem) int {
	return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
}
