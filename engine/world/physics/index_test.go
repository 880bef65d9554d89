package physics

import (
	"math"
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

			at, reach := somewhere(), sizes[random.IntN(len(sizes))]*3
			if got, want := index.Box(cube(at, reach), nil), all(cube(at, reach).Overlaps); !slices.Equal(got, want) {
				t.Fatalf("box: got %v, want %v", got, want)
			}
			want := all(func(b geom.Box) bool { return b.Nearest(at).Dist(at) <= reach })
			if got := index.Radius(at, reach, nil); !slices.Equal(got, want) {
				t.Fatalf("radius: got %v, want %v", got, want)
			}
			ray := geom.Ray{Origin: at, Dir: somewhere().Sub(at).Unit(), Length: reach}
			first, nearest := int32(-1), math.Inf(1)
			for id, b := range boxes {
				if distance, ok := ray.Hits(b); ok && id%2 == 0 && distance < nearest {
					first, nearest = int32(id), distance
				}
			}
			if got, distance, ok := index.Ray(ray, func(id int32) bool { return id%2 == 0 }); ok != (first >= 0) || ok && (got != first || distance != nearest) {
				t.Fatalf("ray: got %d at %v, want %d at %v", got, distance, first, nearest)
			}
		}
	}
}

func TestConeFindsABoxByAnyPartOfIt(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 600 {
		b := geom.Standing(scatter(random, 4), scatter(random, 1.4).Add(geom.V(1.5, 1.5, 1.5)))
		cone := geom.Cone{Dir: scatter(random, 1).Unit(), Range: 1 + random.Float64()*5, Angle: random.Float64() * math.Pi}
		// Each point of the box is within 0.33 of a sample.
		surely, perhaps, size := false, false, b.Size().Scale(1.0/8)
		for i := range 9 * 9 * 9 {
			p := b.Min.Add(geom.V(float64(i%9)*size.X, float64(i/9%9)*size.Y, float64(i/81)*size.Z))
			wider := geom.Cone{Dir: cone.Dir, Range: cone.Range + 0.33, Angle: cone.Angle + math.Asin(min(1, 0.33/p.Len()))}
			surely, perhaps = surely || cone.Contains(p), perhaps || wider.Contains(p) || p.Len() < 0.33
		}
		var index Index
		index.Add(1, b)
		if found := len(index.Cone(cone, nil)) == 1; surely && !found || found && !perhaps {
			t.Errorf("%+v and %+v: found is %v", cone, b, found)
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
		out = index.Cone(geom.Cone{Dir: east.Move, Range: 50, Angle: 1}, index.Radius(geom.Vec3{}, math.Inf(1), out[:0]))
		index.Ray(geom.Ray{Dir: east.Move, Length: math.Inf(1)}, func(id int32) bool { return int(id) > len(out) })
	}); got != 0 || len(out) != 552 {
		t.Errorf("%v allocations, %d found", got, len(out))
	}
}
