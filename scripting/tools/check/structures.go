package check

import (
	"emberbox/engine/core/defs"
	"emberbox/scripting/problem"
)

// emptyStructures warns of the mod's structures that have shapes, but no block to show for them.
func (l *loading) emptyStructures() (problems []*problem.Problem) {
	for _, entry := range l.catalog.Entries {
		structure := l.catalog.Registry.Structure(entry.ID)
		if entry.Kind.Name != defs.KindStructure || structure == nil || entry.Fields == nil || len(structure.Blocks.Voxels) > 0 {
			continue
		}
		shapes := entry.Fields.Fields["shapes"]
		owner, file, line := entry.Fields.Locate([]string{"shapes"})
		if shapes != nil && len(shapes.Items) > 0 && owner == l.own.Mod.ID {
			problems = append(problems, problem.WarningAt(file, line, "structure %q: its shapes draw nothing; a shape's paint and carve change only "+
				`earlier shapes, so to change the land give the structure paint_land = true, or fill with "air"`, entry.ID))
		}
	}
	return problems
}
