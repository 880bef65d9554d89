package physics

import (
	"math/rand/v2"
	"slices"
	"testing"

	"emberbox/engine/core/geom"
)

func TestIndexAgreesWithCheckingEveryBox(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	sizes := []float64{0.1, 0.5, 1, 1, 3, 15, 60, 1e5, 1e18}
	var index Index
	for range 3 {
		index.Reset()
		var boxes []geom.Box
		all := func(keep func(geom.Box) bool) (ids []int32) {
			for id, b := range boxes {
				if keep(b) {
					ids = append(ids, int32(id))
				}
			}
			return ids
		}
		somewhere := func() geom.Vec3 { return scatter(random, 80).Flat().Up(random.Float64() * 4) }
		for id := range int32(400) {
			boxes = append(boxes, cube(somewhere(), sizes[random.IntN(6+int(id)/390*3)]*random.Float64()))
			index.Add(id, boxes[id])
			if id%150 == 0 {
				index.Pack()
			}

			at, reach := somewhere(), sizes[random.IntN(len(sizes))]*3
			want := all(cube(at, reach).Overlaps)
			if got, _ := index.Box(cube(at, reach), nil); !slices.Equal(got, want) {
				t.Fatalf("box: got %v, want %v", got, want)
			}
			if found := index.Any(cube(at, reach), func(int32) bool { return true }); found != (len(want) > 0) {
				t.Fatalf("any: got %v for %v", found, want)
			}
		}
	}
}

func TestIndexAllocatesNothingOnceWarm(t *testing.T) {
	var index Index
	var out []int32
	if got := testing.AllocsPerRun(5, func() {
		index.Reset()
		for id := range int32(500) {
			index.Add(id, cube(geom.V(float64(id), 0, 0), 1))
		}
		index.Pack()
		out, _ = index.Box(cube(geom.Vec3{}, 1e9), out[:0])
	}); got != 0 || len(out) != 500 {
		t.Errorf("%v allocations, %d found", got, len(out))
	}
}

func TestOneBodyLooksAtOnlySoManyOfAHeap(t *testing.T) {
	var index Index
	for id := range int32(3 * MaxNeighbors) {
		index.Add(id, cube(geom.V(0, float64(id), 0), 0.4))
	}
	index.Pack()
	if examined := index.each(cube(geom.V(0, -5, 0), 1), MaxNeighbors, nil); examined != MaxNeighbors {
		t.Errorf("it looked at %d", examined)
	}
}

func TestTheOrderOfASearchDoesNotDependOnWhatTheIndexHeldBefore(t *testing.T) {
	order := func(index *Index, count int32) (ids []int32) {
		index.Reset()
		for id := range count {
			index.Add(id, cube(geom.V(float64(id*7%40), 0, float64(id*13%40)), 0.4))
		}
		index.Pack()
		index.each(cube(geom.Vec3{}, 50), MaxNeighbors, func(e *entry) bool {
			ids = append(ids, e.id)
			return true
		})
		return ids
	}
	var used Index
	order(&used, 5000)
	if got, want := order(&used, 40), order(new(Index), 40); len(want) != 40 || !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
