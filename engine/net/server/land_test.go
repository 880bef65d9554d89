package server_test

import (
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/net/protocol"
	"emberbox/engine/world/voxel"
	"emberbox/scripting/runtime/game/gametest"
)

// checker fills a layer of a chunk with as many runs as it can hold.
func checker(g *gametest.Game, x, z int32) {
	for i := range int32(voxel.ChunkSize * voxel.ChunkSize / 2) {
		g.World.Terrain.Set(geom.C(x*voxel.ChunkSize+i%16*2, 40, z*voxel.ChunkSize+i/16), g.World.Registry.BlockIDs["base:stone"])
	}
}

func checkerAround(g *gametest.Game, reach int32) {
	for _, at := range voxel.ColumnsAround(reach) {
		checker(g, at[0], at[1])
	}
	g.Ticks(1)
}

// reachOf gives how many chunks a player has, and how many columns away the farthest is.
func reachOf(g *gametest.Game, p *gametest.Player) (chunks int, reach int32) {
	center := voxel.ChunkOf(g.Entity(p).Position.Cell()).Column()
	for _, pos := range p.Terrain.Edited() {
		chunks, reach = chunks+1, max(reach, pos.Column().Steps(center))
	}
	return chunks, reach
}

func TestLandComesNearestFirstAndWhatIsUnderfootBeforeThePlayerIsShown(t *testing.T) {
	g := gametest.Open(t)
	checkerAround(g, 8)
	p := g.Guest("Ada")
	if chunks, reach := reachOf(g, p); chunks < 9 || reach > 4 {
		t.Fatalf("the player began with %d chunks, up to %d columns away", chunks, reach)
	}
	g.Ticks(30)
	if chunks, _ := reachOf(g, p); chunks != 17*17 || !g.Server.LandSent() {
		t.Errorf("%d chunks came", chunks)
	}
}

func TestAClientForgetsFarLandAndIsSentItAgainAsItHasBecome(t *testing.T) {
	g := gametest.Open(t)
	checkerAround(g, 1)
	p := g.Guest("Ada")
	g.Lua(`ember.players()[1]:teleport(2000, 0, 0)`)
	g.Ticks(4)
	if chunks, _ := reachOf(g, p); chunks != 0 {
		t.Fatalf("%d far chunks were kept", chunks)
	}
	g.Lua(`ember.set_block(0, 40, 0, "air") ember.after(0.1, function() ember.players()[1]:teleport(0, 0, 0) end)`)
	g.Ticks(12)
	if own := p.Terrain.Own(); own.Block(geom.C(0, 40, 0)) != defs.Air || own.Block(geom.C(2, 40, 0)) == defs.Air {
		t.Error("the chunk did not come back as it is now")
	}
}

func TestAClientThatCannotHoldAllTheLandHoldsTheNearest(t *testing.T) {
	g := gametest.Open(t)
	p := g.Guest("Ada")
	g.Server.LimitHeldRuns(30 * (512 + protocol.ChunkRuns))
	checkerAround(g, 6)
	g.Ticks(30)
	if chunks, reach := reachOf(g, p); chunks != 25 || reach != 2 || p.Err != nil {
		t.Errorf("it holds %d chunks, up to %d columns away: %v", chunks, reach, p.Err)
	}
}

func TestAClientEndsWithTheServersLandHoweverEditsAndTravelMeetTheStream(t *testing.T) {
	for seed := range uint64(3) {
		g, random := gametest.Open(t), rand.New(rand.NewPCG(seed, 0))
		g.Server.StreamInBackground()
		checkerAround(g, 7)
		p := g.Guest("Ada")
		for range 120 {
			for range random.IntN(20) {
				cell := geom.C(random.Int32N(500)-250, 40+random.Int32N(2)*32, random.Int32N(500)-250)
				g.World.Terrain.Set(cell, defs.BlockID(random.IntN(3)))
			}
			if random.IntN(15) == 0 {
				g.World.Teleport(g.Entity(p), geom.V(float64(random.IntN(1600)-800), 0, 0))
			}
			g.Ticks(1)
		}
		g.World.Teleport(g.Entity(p), geom.Vec3{})
		differs := func(pos voxel.ChunkPos) bool { return !slices.Equal(p.Terrain.Edits(pos), g.World.Terrain.Edits(pos)) }
		for tick := 0; slices.ContainsFunc(g.World.Terrain.Edited(), differs); tick++ {
			if tick > 100_000 || p.Err != nil {
				t.Fatalf("seed %d: the land never came to agree: %v", seed, p.Err)
			}
			runtime.Gosched()
			g.Ticks(1)
		}
	}
}
