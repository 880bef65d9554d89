package mesh

import (
	"math"
	"testing"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
)

func TestAStreamIsOneClosedSurfaceThatRunsDownhill(t *testing.T) {
	world, _, looks := flatWorld()
	for x, block := range []defs.BlockID{water, deepFlow, shallowFlow, shallowFlow} {
		build(world, block, geom.C(4+int32(x), 5, 4), geom.C(1, 1, 1))
	}
	build(world, fall, geom.C(7, 2, 4), geom.C(1, 3, 1))
	build(world, deepFlow, geom.C(8, 2, 4), geom.C(1, 1, 1))
	edges := map[[2]geom.Vec3]int{}
	for _, quad := range quadsOf(firstChunk(world, looks), water) {
		for i, v := range quad {
			edges[[2]geom.Vec3{v.position(), quad[(i+1)%4].position()}]++
		}
		v, x := quad[0], bounds(quad).Min.X/PerBlock
		if flowing := v.Flags&flagFlowing != 0; v.Flags&7 == faceUp && (flowing != (x > 4) || flowing && v.Variation != 0) {
			t.Errorf("at x = %g, flowing is %v with heading %d", x, flowing, v.Variation)
		}
	}
	for edge, count := range edges {
		if count != 1 || edges[[2]geom.Vec3{edge[1], edge[0]}] != 1 {
			t.Errorf("the edge %v is a gap, or has a face inside", edge)
		}
	}
	last := math.Inf(1)
	for x := 5.1; x < 7; x += 0.4 {
		top, _ := LiquidTop(world, looks, geom.V(x, 5.5, 4.5))
		if top >= last || top <= 5 || top > 5.875 {
			t.Errorf("at x = %g the surface is at %g, after %g", x, top, last)
		}
		last = top
	}
	if top, wet := LiquidTop(world, looks, geom.V(7.5, 3.5, 4.5)); !wet || top != 4 || len(edges) == 0 {
		t.Errorf("the fall fills its cell to %g, in a mesh of %d edges", top, len(edges))
	}
}

func TestALiquidThatGivesLightIsMoltenAndNoLiquidChangesWhatIsFirm(t *testing.T) {
	world, _, looks := flatWorld()
	build(world, clay, geom.C(4, 0, 4), geom.C(1, 1, 1))
	dry := firstChunk(world, looks)
	build(world, lava, geom.C(5, 0, 4), geom.C(3, 1, 3))
	build(world, water, geom.C(1, 0, 4), geom.C(3, 1, 3))
	wet := firstChunk(world, looks)
	if wet.Molten.Count == 0 || wet.Molten.Count != len(quadsOf(wet, lava)) || wet.Firm != dry.Firm {
		t.Errorf("%d molten quads; firm %x, and %x before", wet.Molten.Count, wet.Firm, dry.Firm)
	}
	if build(world, pane, geom.C(9, 3, 9), geom.C(1, 1, 1)); firstChunk(world, looks).Firm == dry.Firm {
		t.Error("glass is not firm")
	}
}
