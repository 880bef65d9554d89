//go:build cgo

package render

import (
	"image"
	"runtime"
	"slices"
	"testing"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/view/scene"
	"emberbox/engine/world/voxel"
)

func redPixels(picture *image.RGBA) int {
	return countPixels(func(x, y int) bool { return isRed(pixel(picture, x, y)) })
}

// redefine is a reload that changes one block, or adds it.
func redefine(s *scene.Scene, changed *defs.Block) {
	registry := *s.Registry
	registry.Blocks = append([]*defs.Block(nil), registry.Blocks...)
	registry.AddBlock(changed)
	s.Registry = &registry
	s.Terrain.SetRegistry(s.Registry)
}

func TestAnEditAcrossAChunkBorderShowsWholeInTheNextFrame(t *testing.T) {
	r, s := open(t, plain()), flatScene()
	s.Camera.Position, s.Camera.Pitch = geom.V(0.5, 3, -3), -0.7
	before := shoot(r, s)
	fillBlocks(s, defs.AirID, geom.C(0, -2, -1), geom.C(1, 0, 0))
	fillBlocks(s, "t:red", geom.C(-2, 0, -1), geom.C(-1, 1, 1))
	next := capture(r, s)
	if differing(next, before) < 500 || differing(next, shoot(r, s)) != 0 {
		t.Errorf("%d pixels changed at once, and %d later", differing(next, before), differing(next, shoot(r, s)))
	}
}

func TestARedefinedBlockIsRepaintedWithoutHoles(t *testing.T) {
	q := plain()
	q.ViewDistance = 64
	r, s := open(t, q), flatScene()
	s.Camera.Position.Y, s.Camera.Pitch = 8, -0.9
	shoot(r, s)
	redefine(s, block("t:soil", rgb(0x7d5a3a)))
	if capture(r, s); r.Stats().ChunksPending != 0 {
		t.Errorf("a reload that changed no look left %d chunks to mesh", r.Stats().ChunksPending)
	}
	redefine(s, block("t:grass", rgb(0xff0000)))
	r.StopAfter("distance")
	picture := capture(r, s)
	for drawn := r.Stats().ChunksDrawn; r.Stats().ChunksPending > 0; picture = capture(r, s) {
		if drawn == 0 || r.Stats().ChunksDrawn != drawn {
			t.Fatalf("%d chunks drawn while meshing, %d before", r.Stats().ChunksDrawn, drawn)
		}
	}
	if red := redPixels(picture); red != pictureWidth*pictureHeight {
		t.Errorf("%d pixels are repainted", red)
	}
}

func TestBlocksWhoseDefinitionIsRewoundAreDrawnAsAir(t *testing.T) {
	r, s := open(t, plain()), flatScene()
	bare := shoot(r, s)
	lamp := block("t:lamp", rgb(0xff0000))
	lamp.Attachments = []defs.Attachment{{Light: "t:glow"}}
	redefine(s, lamp)
	fillBlocks(s, "t:lamp", geom.C(-1, 0, -7), geom.C(1, 2, 1))
	shoot(r, s)
	s.Registry = newRegistry()
	s.Terrain.SetRegistry(s.Registry)
	capture(r, s)
	if changed := differing(shoot(r, s), bare); changed != 0 {
		t.Errorf("%d pixels differ from bare land", changed)
	}
}

func TestAnotherWorldReplacesTheFirst(t *testing.T) {
	r, s := open(t, plain()), flatScene()
	bare := shoot(r, s)
	s.Terrain = voxel.NewWorld(s.Registry, 1, true)
	fillBlocks(s, "t:red", geom.C(-1, 0, 0), geom.C(1, 2, 1))
	if got := middle(shoot(r, s)); !isRed(got) {
		t.Errorf("the second world's wall is %v", got)
	}
	s.Terrain = voxel.NewWorld(s.Registry, 1, true)
	if changed := differing(shoot(r, s), bare); changed != 0 {
		t.Errorf("%d pixels remain of it in the third", changed)
	}
}

func TestWaterHidesMoreAsItDeepensAndColoursTheViewFromInside(t *testing.T) {
	r, s := open(t, plain()), flatScene()
	fillBlocks(s, "t:red", geom.C(-6, -9, -6), geom.C(6, 0, 6))
	fillBlocks(s, "t:water", geom.C(-5, -1, -5), geom.C(5, 0, 5))
	fillBlocks(s, "t:water", geom.C(0, -8, -5), geom.C(5, 0, 5))
	s.Camera.Position, s.Camera.Pitch = geom.V(1, 6, 0), -1.5
	picture := shoot(r, s)
	if shallow, deep := seenAt(picture, s, geom.V(-2, 0, 0)), seenAt(picture, s, geom.V(2, 0, 0)); shallow.X < deep.X+40 || deep.Z < 2*deep.X {
		t.Errorf("shallow %v, deep %v", shallow, deep)
	}
	s.Camera.Pitch = 0
	for height, submerged := range map[float64]bool{-4: true, -0.2: true, -0.05: false} {
		s.Camera.Position = geom.V(2, height, -4)
		if got := r.newFrame(s, 1, 1).world&underwater != 0; got != submerged {
			t.Errorf("at %g, submerged is %v", height, got)
		}
	}
	s.Camera.Position.Y = 0.01 - 0.125
	if below := seenAt(capture(r, s), s, geom.V(2, -1, -2)); below.Z < 1.5*below.X {
		t.Errorf("from the waterline, the lake is %v", below)
	}
	s.Camera.Position.Y = -4
	if wall := middle(capture(r, s)); wall.Z < wall.X {
		t.Errorf("a red wall through nine metres of water is %v", wall)
	}
}

func TestGlassTintsWhatIsBehindItAndAMissingBlockIsCheckered(t *testing.T) {
	r, s := open(t, plain()), flatScene()
	fillBlocks(s, "t:red", geom.C(-1, 0, 0), geom.C(1, 2, 1))
	bare := middle(shoot(r, s))
	redefine(s, block("t:glass", defs.Color{B: 255, A: 80}))
	fillBlocks(s, "t:glass", geom.C(-1, 0, -2), geom.C(1, 2, -1))
	if got := middle(shoot(r, s)); got.X < 0.4*bare.X || got.Z < bare.Z+40 {
		t.Errorf("red %v is %v through blue glass", bare, got)
	}
	gone := block("t:glass", defs.Color{})
	gone.Missing = true
	redefine(s, gone)
	picture := shoot(r, s)
	a, b := seenAt(picture, s, geom.V(0.25, 1.25, -2)), seenAt(picture, s, geom.V(0.75, 1.25, -2))
	if max(a.X, b.X) < 180 || max(a.Z, b.Z) < 180 || min(a.X, b.X) > 40 {
		t.Errorf("neighbouring squares are %v and %v", a, b)
	}
}

func TestPlantsSwayNearTheCameraAndCarryTheirAttachments(t *testing.T) {
	r, s := open(t, plain()), flatScene()
	s.Registry.World.Sky.Clouds = 0.0001
	poppy := block("t:poppy", defs.Color{})
	poppy.Model, poppy.Solid = "t:poppy", false
	s.Registry.Add("t:poppy", boxModel([]defs.Color{rgb(0xff0000)}, geom.C(0, 0, 0), geom.C(1, 6, 1)))
	redefine(s, poppy)
	fillBlocks(s, "t:poppy", geom.C(-3, 0, -2), geom.C(3, 1, -1))
	fillBlocks(s, "t:poppy", geom.C(-3, 0, 20), geom.C(3, 1, 21))
	still := shoot(r, s)
	if got := r.Stats().Pass("plants"); got.DrawCalls != 1 || got.Triangles != 6*12 || redPixels(still) < 500 {
		t.Errorf("six near plants cost %+v and cover %d pixels", got, redPixels(still))
	}
	s.Time = 2
	if moved := differing(capture(r, s), still); moved < 50 {
		t.Errorf("wind moved %d pixels", moved)
	}
	s.Registry.Add("t:dust", dust())
	poppy.Attachments = []defs.Attachment{{Emitter: "t:dust"}}
	if shoot(r, s); r.Stats().Particles != 12*200 {
		t.Errorf("twelve blocks keep %d particles going", r.Stats().Particles)
	}
}

func TestThePictureIsTheSameFarFromTheOrigin(t *testing.T) {
	r := open(t, plain())
	shot := func(origin geom.Vec3) *image.RGBA {
		s := flatScene()
		s.Registry.World.Sky.Clouds = 0.0001
		s.Camera.Position = s.Camera.Position.Add(origin)
		s.Figures = []scene.Figure{standing(crate(rgb(0x4040ff)), origin.Add(geom.V(2.37, 0, 0.11)))}
		s.Sources = []scene.Source{{Def: dust(), Position: origin.Add(geom.V(-1.13, 1, -2))}}
		return shoot(r, s)
	}
	// Patterns and chunks both repeat at this distance.
	if changed := differing(shot(geom.V(996_000, 0, -996_000)), shot(geom.V(4000, 0, 4000))); changed > 30 {
		t.Errorf("%d pixels differ", changed)
	}
}

func TestALongWalkLeavesMemoryAndObjectsFlat(t *testing.T) {
	q := plain()
	q.ShadowSize = 256
	r, s := open(t, q), flatScene()
	s.Sources = []scene.Source{{Def: dust()}}
	walk := func(steps int) (objects int, heap uint64) {
		for range steps {
			s.Camera.Position.Z += voxel.ChunkSize
			s.Time++
			// A new model at every step, as if from a reload, and time enough for the last to be forgotten.
			s.Figures = []scene.Figure{standing(crate(rgb(uint32(s.Time))), s.Camera.Position.Add(geom.V(0, 0, 5)))}
			s.Sources[0].Position = s.Figures[0].Origin
			r.models.frame += modelIdleFrames
			r.Settle(s)
			r.Capture(s, nil, 32, 18)
		}
		runtime.GC()
		var memory runtime.MemStats
		runtime.ReadMemStats(&memory)
		return r.Stats().Objects, memory.HeapAlloc
	}
	objects, heap := walk(8)
	// Each step passes 0.3 MB of blocks. The generator's own cache of columns, which is bounded, takes 31 kB.
	if laterObjects, laterHeap := walk(30); laterObjects != objects || laterHeap > heap+2<<20 {
		t.Errorf("objects went from %d to %d, and the heap from %d to %d", objects, laterObjects, heap, laterHeap)
	}
}

func TestABuildingBeyondTheViewDistanceStandsWhereItWillBeMeshed(t *testing.T) {
	q := plain()
	r, s := open(t, q), flatScene()
	tower := defs.Grid{Min: geom.C(0, 0, 0), Size: geom.C(12, 18, 6)}
	tower.Voxels = slices.Repeat([]uint8{1}, 12*18*6)
	s.Registry.World.Terrain.HillHeight, s.Registry.World.Sky.Fog = 0, 0
	s.Registry.Add("t:tower", &defs.Structure{
		Meta: defs.Meta{ID: "t:tower"}, Palette: []defs.ID{"t:red"}, Blocks: tower, At: &[2]float64{0, 50},
	})
	s.Terrain, s.Camera.Position.Y = voxel.NewWorld(s.Registry, 1, false), 8
	far := shoot(r, s)
	q.ViewDistance = 80
	r.SetQuality(q)
	near := shoot(r, s)
	moved := countPixels(func(x, y int) bool { return isRed(pixel(far, x, y)) != isRed(pixel(near, x, y)) })
	if redPixels(near) < 500 || moved > redPixels(near)/10 {
		t.Errorf("the tower covers %d pixels, of which %d differ from afar", redPixels(near), moved)
	}
}

func TestABuildingOnACragJustOutOfViewStandsOnTheLandThatIsDrawn(t *testing.T) {
	r, s := open(t, plain()), flatScene()
	// The crag lies between the points of the coarse land, which is level there.
	place, terrain := [2]float64{8, 27}, &s.Registry.World.Terrain
	terrain.HillHeight, terrain.Sites = 0, []defs.Site{{At: place, Radius: 2, Blend: 1, Height: 20}}
	s.Registry.Add("t:tower", &defs.Structure{
		Meta: defs.Meta{ID: "t:tower"}, Palette: []defs.ID{"t:red"}, At: &place,
		Blocks: defs.Grid{Min: geom.C(-1, 0, 0), Size: geom.C(3, 6, 3), Voxels: slices.Repeat([]uint8{1}, 54)},
	})
	s.Terrain, s.Camera.Position = voxel.NewWorld(s.Registry, 1, false), geom.V(8, 12, -6)
	picture := shoot(r, s)
	if foot, aloft := seenAt(picture, s, geom.V(8.5, 6, 27)), seenAt(picture, s, geom.V(8.5, 22, 27)); !isRed(foot) || isRed(aloft) {
		t.Errorf("just over the ground is %v, and over the missing crag %v", foot, aloft)
	}
}

func TestLightFollowsAnEditThatWasMadeJustOutOfWatch(t *testing.T) {
	r, s := open(t, plain()), flatScene()
	fillBlocks(s, defs.AirID, geom.C(24, -5, 4), geom.C(40, -3, 5)) // a sealed tunnel through two columns
	inside := geom.V(30.5, -4.5, 4.5)
	shoot(r, s)
	sealed := r.terrain.skyAt(inside, 1)
	home := s.Camera.Position
	s.Camera.Position.X = -96 // which keeps the first column, and drops the second
	shoot(r, s)
	fillBlocks(s, defs.AirID, geom.C(33, -5, 2), geom.C(38, 0, 7))
	shoot(r, s)
	s.Camera.Position = home
	shoot(r, s)
	if opened := r.terrain.skyAt(inside, 1); sealed != 0 || opened != 1 {
		t.Errorf("the tunnel has %g of the sky's light when sealed, and %g when opened", sealed, opened)
	}
}
