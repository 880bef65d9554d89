//go:build cgo

package render

import (
	"crypto/sha256"
	"fmt"
	"math"
	"testing"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/view/buried"
	"emberbox/engine/view/lighting"
	"emberbox/engine/view/mesh"
	"emberbox/engine/view/scene"
	"emberbox/engine/world/voxel"
)

// checkered fills every other cell, so it has three quads for each cell.
func checkered(size geom.Cell) defs.Grid {
	grid := defs.Grid{Min: geom.C(-size.X/2, 0, -size.Z/2), Size: size, Voxels: make([]uint8, size.X*size.Y*size.Z)}
	for i := range grid.Voxels {
		c := grid.Cell(i)
		grid.Voxels[i] = uint8((c.X + c.Y + c.Z) & 1)
	}
	return grid
}

// sponge is red, and two metres a side.
func sponge(side int32, serial int) *defs.Model {
	return &defs.Model{
		Hash: sha256.Sum256(fmt.Append(nil, side, serial)), Resolution: float64(side) / 2,
		Palette: []defs.Swatch{{Color: rgb(0xff0000), Glow: 1}}, Parts: []defs.Part{{Frames: []defs.Grid{checkered(geom.C(side, side, side))}}},
	}
}

const spongeQuads = 3 * 20 * 20 * 20 // of side 20, which is more than a page

func TestModelsPastTheBudgetAreCoarseAndTheNearestGetTheirPlaces(t *testing.T) {
	r, s := open(t, plain()), flatScene()
	r.budget.modelQuads = 3 * spongeQuads
	for i := range 5 {
		s.Figures = append(s.Figures, standing(sponge(20, i), geom.V(float64(4-2*i), 0, float64(12-3*i))))
	}
	detailed := func() (which []int) {
		for i, figure := range s.Figures {
			if r.models.find(figure.Model).full.loaded {
				which = append(which, i)
			}
		}
		return which
	}
	picture := shoot(r, s)
	for _, figure := range s.Figures {
		if got := seenAt(picture, s, figure.Origin.Up(1)); !isRed(got) {
			t.Errorf("the figure at %v is %v", figure.Origin, got)
		}
	}
	if got := fmt.Sprint(detailed()); got != "[3 4]" || r.Stats().Pass("figures").Triangles != 2*(2*spongeQuads+3*6) {
		t.Errorf("figures %s are detailed, and all cost %+v", got, r.Stats().Pass("figures"))
	}
	s.Camera.Position.Z, s.Camera.Yaw = 22, math.Pi
	capture(r, s)
	if got := fmt.Sprint(detailed()); got != "[0 1]" || r.models.held > r.budget.modelQuads {
		t.Errorf("from behind, figures %s are detailed and %d quads are held", got, r.models.held)
	}
}

func TestAMeshThatOutgrowsItsEstimateIsGivenUp(t *testing.T) {
	r, s := open(t, plain()), flatScene()
	r.budget.modelQuads = spongeQuads
	s.Figures = []scene.Figure{standing(sponge(20, 0), geom.Vec3{})}
	cached := r.models.find(s.Figures[0].Model)
	cached.full.quads = 1
	if got := middle(shoot(r, s)); !isRed(got) || cached.full.loaded || len(cached.full.pages) > 0 || cached.full.quads <= mesh.PageQuads {
		t.Errorf("it is %v, with %d quads in %d pages", got, cached.full.quads, len(cached.full.pages))
	}
}

func TestAFieldOfHeavyBlocksIsDrawnWithinTheBudgetNearestFirst(t *testing.T) {
	r, s := open(t, plain()), flatScene()
	r.budget.drawnQuads, r.budget.props, r.budget.attachments = 3*spongeQuads, 50, 10
	heavy := block("t:heavy", defs.Color{})
	heavy.Model, heavy.Attachments = "t:heavy", []defs.Attachment{{Light: "t:lamp"}}
	s.Registry.Add("t:heavy", sponge(20, 0))
	s.Registry.Add("t:lamp", &defs.Light{Range: 1})
	redefine(s, heavy)
	fillBlocks(s, "t:heavy", geom.C(-10, 0, 0), geom.C(10, 1, 20))
	shoot(r, s)
	if got := r.Stats().Pass("plants"); got.Triangles != 2*(2*spongeQuads+48*6) || len(r.props.lights) != 10 {
		t.Errorf("they cost %+v and have %d lights", got, len(r.props.lights))
	}
	for _, light := range r.props.lights {
		if light.Position.Z > 3 {
			t.Errorf("a light at %v is among the nearest", light.Position)
		}
	}
}

func TestTheIconOfAHeavyModelIsCoarse(t *testing.T) {
	r, s := open(t, plain()), flatScene()
	overlay := &scene.Overlay{Quads: []scene.Quad{{Rect: scene.Rect{W: pictureWidth, H: pictureHeight}, Color: rgb(0xffffff), Icon: sponge(64, 0)}}}
	picture := r.Capture(s, overlay, pictureWidth, pictureHeight)
	if got := r.Stats().Pass("overlay"); !isRed(middle(picture)) || got.Triangles > 1000 {
		t.Errorf("it is %v and cost %+v", middle(picture), got)
	}
}

// withLattices scatters red towers over the hills.
func withLattices(s *scene.Scene, spacing int) {
	s.Registry.Add("t:lattice", &defs.Structure{
		Meta: defs.Meta{ID: "t:lattice"}, Palette: []defs.ID{"t:red"}, Blocks: checkered(geom.C(8, 64, 8)), Spacing: spacing, Chance: 1,
	})
	s.Terrain = voxel.NewWorld(s.Registry, 3, false)
}

func heldByTerrain(r *Renderer) (bytes int) {
	for _, c := range r.terrain.nearest {
		for _, chunk := range c.chunks {
			if chunk != nil {
				bytes += 64 * (chunk.Translucent.First + chunk.Translucent.Count)
			}
		}
	}
	return bytes
}

func TestNoisyLandIsDrawnOnlyAsFarAsTheBudgetGoesAndComesBack(t *testing.T) {
	q := plain()
	q.ViewDistance, q.ShadowSize = 96, 0
	r, s := open(t, q), flatScene()
	r.budget.terrainBytes = 2 << 20
	lattice := checkered(geom.C(16, 32, 16)) // 1.5 MiB
	for _, corner := range []geom.Cell{geom.C(8, 0, 8), geom.C(-24, 0, 72)} {
		for i, value := range lattice.Voxels {
			if value != 0 {
				s.Terrain.Set(lattice.Cell(i).Add(corner), s.Registry.BlockIDs["t:red"])
			}
		}
	}
	s.Terrain.Commit()
	near, far := geom.V(8, 8, 0), geom.V(-24, 8, 64)
	check := func(when string, shown, hidden geom.Vec3) {
		t.Helper()
		picture := shoot(r, s)
		if held := heldByTerrain(r); held > r.budget.terrainBytes || r.Stats().ChunksPending != 0 {
			t.Errorf("%s: %d bytes are held and %d chunks are pending", when, held, r.Stats().ChunksPending)
		}
		if a, b := seenAt(picture, s, shown), seenAt(picture, s, hidden); a.X < 2*a.Z || b.X > 2*b.Z {
			t.Errorf("%s: the nearer is %v and the further is %v", when, a, b)
		}
		revision := r.terrain.revision
		if shoot(r, s); r.terrain.revision != revision {
			t.Errorf("%s: meshing goes on", when)
		}
	}
	s.Camera.Position = geom.V(0, 8, -20)
	check("at first", near, far)
	s.Camera.Position, s.Camera.Yaw = geom.V(-8, 8, 100), math.Pi
	check("from behind", far.Add(geom.V(0, 0, 16)), near.Add(geom.V(0, 0, 16)))
	s.Camera.Position, s.Camera.Yaw = geom.V(0, 8, -20), 0
	check("back again", near, far)
}

func TestAJobOfNoisyChunksStopsEarlyAndStartsAtTheEye(t *testing.T) {
	s := flatScene()
	tower := checkered(geom.C(24, 96, 24))
	for i, value := range tower.Voxels {
		if value != 0 {
			s.Terrain.Set(tower.Cell(i).Add(geom.C(16, 0, 16)), s.Registry.BlockIDs["t:red"])
		}
	}
	s.Terrain.Commit()
	const top = (64 - voxel.MinY) / voxel.ChunkSize
	job := &meshJob{world: s.Terrain, visible: buried.NewView(s.Terrain), looks: mesh.BlockLooks(s.Registry.Blocks, s.Registry), layers: allLayers, allowed: allLayers, eyeLayer: top}
	job.sources = &lighting.Sources{}
	job.run(&meshTools{})
	if bytes := chunkBytes(job.meshes[top], nil); bytes < jobBytes || job.postponed != allLayers&^(1<<top) {
		t.Errorf("the top has %d bytes, and layers %b are left", bytes, job.postponed)
	}
}

func TestOnlyTheNearestLandmarksAreKept(t *testing.T) {
	r, s := open(t, plain()), hillScene()
	withLattices(s, 16)
	survey := func(change func(*budgets)) (count int, furthest float64) {
		plan := planFarTerrain(r.newFrame(s, 1, 1))
		change(&plan.budget)
		for _, mark := range plan.run().landmarks {
			for _, place := range mark.places {
				count, furthest = count+1, max(furthest, place.Origin.Corner().Flat().Len())
			}
		}
		return count, furthest
	}
	all, reach := survey(func(*budgets) {})
	for name, change := range map[string]func(*budgets){
		"places": func(b *budgets) { b.landmarks = 20 },
		"quads":  func(b *budgets) { b.skylineQuads = 300 },
	} {
		if some, furthest := survey(change); some == 0 || some > all/3 || furthest > 0.7*reach {
			t.Errorf("by %s, %d of %d are kept, out to %.0f m of %.0f", name, some, all, furthest, reach)
		}
	}
}

func TestHugeParticlesAreThinnedAndSmallOnesBesideThemAreNot(t *testing.T) {
	r, s := open(t, plain()), flatScene()
	r.budget.particleLayers = 20
	for id, size := range map[defs.ID]float64{"t:huge": 16, "t:small": 0.3} {
		def := &defs.Emitter{Meta: defs.Meta{ID: id}, Lifetime: 1, Size: []float64{size}}
		s.Bursts = append(s.Bursts, scene.Burst{Def: def, Position: geom.V(0, 1, 0), Count: 1000})
	}
	shoot(r, s)
	if drawn := r.Stats().Pass("particles").Triangles / 2; drawn <= 1000 || drawn > 1100 {
		t.Errorf("%d particles are drawn", drawn)
	}
}
