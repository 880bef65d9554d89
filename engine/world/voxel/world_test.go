package voxel

import (
	"math"
	"math/rand/v2"
	"reflect"
	"sync"
	"testing"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
)

func flatWorld() *World { return NewWorld(testRegistry(), 7, true) }

func TestIndexAndCellAreInverses(t *testing.T) {
	for _, cell := range []geom.Cell{{}, geom.C(-1, -1, -1), geom.C(31, 32, 33), geom.C(-MaxXZ, MinY, MaxXZ)} {
		if got := ChunkOf(cell).Cell(Index(cell)); got != cell {
			t.Errorf("%v became %v", cell, got)
		}
	}
}

func TestBlocksHaveTheTraitsOfTheirDefinition(t *testing.T) {
	palette := flatWorld().Palette()
	for block, want := range map[defs.BlockID]Traits{defs.Air: 0, snow: Solid | Opaque, glass: Solid, water: Liquid, fern: Plant, 999: 0} {
		if got := palette.Traits(block) & (Solid | Liquid | Opaque | Plant); got != want {
			t.Errorf("block %d: got %b, want %b", block, got, want)
		}
	}
}

func TestOnlyTheOwnerSeesAnEditBeforeCommit(t *testing.T) {
	w, cell := flatWorld(), geom.C(-3, 4, 5)
	reader, published := w.NewReader(), w.Chunk(ChunkOf(cell))
	w.Set(cell, wood)
	w.Own().Block(cell.Add(geom.C(16*ChunkSize, 0, 0))) // takes the same slot of the reader
	if reader.Refresh(); w.Drafts() == 0 || w.Own().Block(cell) != wood || reader.Block(cell) != defs.Air {
		t.Error("wrong before the commit")
	}
	changes := w.Commit()
	if reader.Refresh(); w.Drafts() > 0 || w.Own().Block(cell) != wood || reader.Block(cell) != wood || published.At(cell) != defs.Air {
		t.Error("wrong after the commit")
	}
	run := Edits{{Index(cell), Index(cell), wood}}
	if want := []ChunkEdits{{Pos: ChunkOf(cell), Changed: run, All: run}}; !reflect.DeepEqual(changes, want) {
		t.Errorf("got %v, want %v", changes, want)
	}
	if w.Stamp(ChunkOf(cell)) != w.Version() || w.Stamp(ChunkPos{}) == w.Version() {
		t.Error("the stamps do not single out the edited chunk")
	}
}

func TestSetRefusesNoChangeAndCellsOutsideTheWorld(t *testing.T) {
	w := flatWorld()
	if w.Set(geom.C(0, -1, 0), grass) || w.Set(geom.C(0, MaxY, 0), wood) || w.Set(geom.C(0, MinY-1, 0), wood) || w.Set(geom.C(MaxXZ+1, 0, 0), wood) || w.Drafts() > 0 {
		t.Error("something was set")
	}
}

func TestEditsSurviveTrimmingAndRebuildTheWorldElsewhere(t *testing.T) {
	random, want := rand.New(rand.NewPCG(1, 1)), map[geom.Cell]defs.BlockID{}
	w, replica, loaded := flatWorld(), flatWorld(), flatWorld()
	for range 20 {
		for i := range 50 {
			cell := geom.C(random.Int32N(8)-4, random.Int32N(8)-4, random.Int32N(8)-4)
			want[cell] = defs.BlockID(random.IntN(9))
			w.Set(cell, want[cell])
			replica.Own().Block(cell)
			if i == 25 {
				w.Trim(func(pos ChunkPos) bool { return pos.X < 0 })
			}
		}
		for _, change := range w.Commit() {
			replica.Apply(change.Pos, change.Changed)
		}
	}
	w.Trim(func(ChunkPos) bool { return false })
	for i := range int32(8) {
		pos := ChunkPos{-(i & 1), -(i >> 1 & 1), -(i >> 2)}
		loaded.Apply(pos, w.Edits(pos))
	}
	for name, r := range map[string]*Reader{"owner": w.Own(), "reader": w.NewReader(), "replica": replica.Own(), "loaded": loaded.Own()} {
		for cell, block := range want {
			if got := r.Block(cell); got != block {
				t.Fatalf("%s: %v is block %d, want %d", name, cell, got, block)
			}
		}
	}
}

func TestNewTerrainRemakesTheLandUnderTheEdits(t *testing.T) {
	w := NewWorld(testRegistry(), 7, false)
	w.Set(geom.C(40, 3, 10), wood)
	w.Commit()
	if w.SetRegistry(testRegistry()) {
		t.Error("the same terrain remade the land")
	}
	deeper := testRegistry()
	deeper.World.Terrain.Sites[0].Height = -9
	if !w.SetRegistry(deeper) || w.Own().Ground(41, 10, Solid) != -9 || w.Own().Ground(40, 10, Solid) != 4 || w.Stamp(ChunkPos{X: 9}) != w.Version() {
		t.Error("the land is not remade, or the edit is lost")
	}
}

func TestReadersSeeWholeCommitsOfAChunkWhileTheOwnerEdits(t *testing.T) {
	w, a, b := flatWorld(), geom.C(1, 1, 1), geom.C(2, 1, 1)
	var readers sync.WaitGroup
	for range 2 {
		readers.Go(func() {
			r := w.NewReader()
			for range 2000 {
				if r.Refresh(); r.Block(a) != r.Block(b) {
					t.Error("saw half a commit")
					return
				}
			}
		})
	}
	for i := range 200 {
		w.Set(a, defs.BlockID(i%9))
		w.Set(b, defs.BlockID(i%9))
		w.Commit()
		w.Trim(func(ChunkPos) bool { return i%5 > 0 })
	}
	readers.Wait()
}

func TestRaycastFindsTheNearestBlockAndItsFace(t *testing.T) {
	w, random := flatWorld(), rand.New(rand.NewPCG(2, 2))
	somewhere := func() geom.Vec3 { return geom.V(random.Float64()*12-6, random.Float64()*12, random.Float64()*12-6) }
	var cells []geom.Cell
	for range 100 {
		cells = append(cells, somewhere().Cell())
		w.Set(cells[len(cells)-1], stone)
	}
	for i := range 1000 {
		from, to := somewhere(), somewhere()
		if i%4 == 0 {
			to.X, to.Y = from.X, from.Y
		}
		ray, nearest := geom.Between(from, to), math.Inf(1)
		for _, cell := range cells {
			if distance, ok := ray.Hits(cell.Box()); ok {
				nearest = min(nearest, distance)
			}
		}
		hit, ok := w.Own().Raycast(ray, Solid)
		if ok == math.IsInf(nearest, 1) || ok && math.Abs(hit.Distance-nearest) > 1e-9 ||
			ok && nearest > 0 && ray.At(nearest-1e-7).Cell() != hit.Cell.Add(hit.Normal) {
			t.Fatalf("%+v: got %+v, want a hit at %v", ray, hit, nearest)
		}
	}
}

func TestEndlessRayEnds(t *testing.T) {
	r := flatWorld().Own()
	for _, dir := range []geom.Vec3{{}, {Y: 1}, {X: 1}, {Y: -1}, {X: math.NaN()}} {
		if _, hit := r.Raycast(geom.Ray{Origin: geom.V(0, 5, 0), Dir: dir, Length: math.Inf(1)}, Solid); hit != (dir.Y < 0) {
			t.Errorf("toward %v: hit is %v", dir, hit)
		}
	}
}
