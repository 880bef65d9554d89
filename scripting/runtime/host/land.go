package host

import (
	"slices"
	"strings"

	"emberbox/scripting/mod"
	"emberbox/scripting/problem"
	"emberbox/scripting/runtime/catalog"
)

// keepLand puts the saved land in place of a catalog's own, while a mod that shaped it has been failing since the launch.
// That mod has no last good version to fall back on, and without this its hills would vanish from under the world.
func (t *transaction) keepLand(offered mod.Set, built *catalog.Catalog) (kept bool) {
	for _, s := range t.scripts {
		if slices.ContainsFunc(offered.Mods, s.Mod.Same) {
			t.hasRun[s.Mod.ID] = true
		}
	}
	land := t.World.Land
	if land == nil {
		return false
	}
	// A mod whose manifest or zip cannot be read may not be known by its id.
	unreadable := len(offered.Broken) > 0 || problem.AnyError(offered.Problems)
	failing := slices.DeleteFunc(slices.Clone(land.Mods), func(id string) bool {
		present := slices.ContainsFunc(offered.Mods, func(m *mod.Mod) bool { return m.ID == id })
		return t.hasRun[id] || t.disabled[id] || !present && !unreadable
	})
	if len(failing) == 0 {
		return false
	}
	own := built.Registry
	built.Registry = land.Impose(own)
	if !t.World.Terrain.SameLand(own, built.Registry) {
		t.note(problem.WarningAt("", 0, "the land stays as it was saved until what shaped it loads or is removed: %s", strings.Join(failing, ", ")))
	}
	return true
}
