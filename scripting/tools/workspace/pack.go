package workspace

import (
	"slices"

	"emberbox/scripting/mod"
)

// PackSet is the base game and the mods that were gathered for a pack, with the pack's settings.
func PackSet(pack *mod.Pack, gathered []*mod.Mod, from mod.Sources) mod.Set {
	set := mod.NewScanner(mod.Sources{Content: from.Content, ContentDir: from.ContentDir}).Scan()
	set.Mods, set.Settings = append(set.Mods, gathered...), pack.Settings
	return set
}

// TargetIn narrows a set to one mod and all that it depends on.
func TargetIn(set mod.Set, m *mod.Mod) Target {
	kept := []*mod.Mod{m}
	for i := 0; i < len(kept); i++ {
		for _, other := range set.Mods {
			if kept[i].DependsOn(other.ID) && !slices.Contains(kept, other) {
				kept = append(kept, other)
			}
		}
	}
	set.Mods = kept
	return Target{Mod: m, Set: set}
}
