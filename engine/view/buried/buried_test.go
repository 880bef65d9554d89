package buried

import (
	"slices"
	"testing"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/world/voxel"
)

// hollowWorld has its ground at y = 0, and no rock between two heights.
func hollowWorld(from, to float64) *voxel.World {
	r := defs.NewRegistry()
	r.AddBlock(&defs.Block{Thing: defs.Thing{Meta: defs.Meta{ID: "t:rock"}}, Solid: true, Color: defs.Color{A: 255}})
	r.World.Terrain = defs.Terrain{Surface: "t:rock", Soil: "t:rock", Rock: "t:rock"}
	r.Add("t:cave", &defs.Landform{Carve: defs.Expression{{Op: "number", Number: 1}}, Y: defs.Range{Min: from, Max: to}})
	return voxel.NewWorld(r, 1, false)
}

func isOpen(v *View, cell geom.Cell) bool { return v.Chunk(voxel.ChunkOf(cell)).At(cell) == defs.Air }

func TestACaveIsRockUntilAnEyeComesNear(t *testing.T) {
	view, cave, far := NewView(hollowWorld(-80, -70)), geom.C(40, -75, 0), geom.C(400, -75, 0)
	if isOpen(view, cave) || isOpen(view, far) || len(view.Reveal(geom.V(40, 2, 0))) > 0 || isOpen(view, cave) {
		t.Fatal("it shows from the surface")
	}
	if revealed := view.Reveal(geom.V(0, -50, 0)); !slices.Contains(revealed, voxel.ChunkOf(cave)) || !isOpen(view, cave) || isOpen(view, far) {
		t.Fatalf("from under the ground, %v were revealed", revealed)
	}
	if len(view.Reveal(geom.V(0, -50, 0))) > 0 || !isOpen(view, cave) {
		t.Error("it was revealed twice")
	}
	if view.Trim(func(voxel.Column) bool { return false }); isOpen(view, cave) {
		t.Error("it still shows once the eye has left")
	}
}

func TestAPitAndWhatWasEditedShowFromAnywhere(t *testing.T) {
	if !isOpen(NewView(hollowWorld(-80, 10)), geom.C(0, -80, 0)) {
		t.Error("the pit has a false floor")
	}
	world, dug := hollowWorld(-20, -20), geom.C(0, -100, 0)
	world.Set(dug, defs.Air)
	if world.Commit(); !isOpen(NewView(world), dug) {
		t.Error("the hole is hidden")
	}
}
