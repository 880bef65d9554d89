package nav

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/world/physics"
	pt "emberbox/engine/world/physics/physicstest"
)

// trip plans a path and then really walks it.
type trip struct {
	land     pt.Land
	def      *defs.Movement
	props    []geom.Box
	from, to geom.Vec3
}

type outcome struct {
	path                    []geom.Vec3
	complete, arrived       bool
	end                     geom.Vec3
	swam, leftWater, jumped bool
	landed                  float64
}

func (r trip) blocked(box geom.Box) bool { return slices.ContainsFunc(r.props, box.Overlaps) }

func (r trip) plan(budget int) (o outcome) {
	planner := NewPlanner()
	planner.SetLaws(pt.Laws())
	planner.Request(1, r.from, r.to, r.def)
	for planner.requests[1] != nil {
		planner.Work(r.land.Own(), r.blocked, budget, func(_ uint64, path []geom.Vec3, complete bool) {
			o.path, o.complete = path, complete
		})
	}
	return o
}

func (r trip) follow(o outcome) outcome {
	var follower Follower
	follower.Set(o.path)
	body, laws := physics.Body{Position: r.from}, pt.Laws()
	for !o.arrived && !follower.Stuck() {
		intent := physics.Intent{Pace: 1}
		intent.Move, intent.Jump, o.arrived = follower.Steer(&body, r.def)
		o.landed = max(o.landed, physics.Move(&body, r.def, intent, laws, r.land.Own(), r.props))
		o.swam, o.leftWater, o.jumped = o.swam || body.Swimming, o.leftWater || !body.InWater, o.jumped || intent.Jump
	}
	o.end = body.Position
	return o
}

func (r trip) succeeds(t *testing.T) outcome {
	t.Helper()
	o := r.follow(r.plan(200))
	if miss := o.end.Sub(r.to); !o.complete || !o.arrived || miss.Flat().Len() > 0.8+r.def.Size.X || math.Abs(miss.Y) > 1 {
		t.Errorf("size %v from %v to %v: %+v", r.def.Size, r.from, r.to, o)
	}
	return o
}

func (r trip) fallsShort(t *testing.T) outcome {
	t.Helper()
	o := r.follow(r.plan(200))
	if o.complete || !o.arrived {
		t.Errorf("size %v from %v to %v: %+v", r.def.Size, r.from, r.to, o)
	}
	return o
}

// yard is walled in, with room from 0 to side.
func yard(side int32) pt.Land {
	return pt.NewLand().Fill(pt.Stone, -1, 0, -1, side+1, 9, side+1).Fill(pt.Air, 0, 0, 0, side, 9, side)
}

// maze has rooms by rooms square cells, each with room of the given width, and one way between any two.
func maze(seed uint64, rooms, width int32) pt.Land {
	pitch, random := width+1, rand.New(rand.NewPCG(seed, 0))
	land, seen := pt.NewLand().Fill(pt.Stone, -1, 0, -1, rooms*pitch, 4, rooms*pitch), map[geom.Cell]bool{{}: true}
	var dig func(at geom.Cell)
	dig = func(at geom.Cell) {
		for _, h := range random.Perm(4) {
			if to := at.Add(headings[h].Cell()); !seen[to] && min(to.X, to.Z) >= 0 && max(to.X, to.Z) < rooms {
				seen[to] = true
				land.Fill(pt.Air, min(at.X, to.X)*pitch, 0, min(at.Z, to.Z)*pitch, max(at.X, to.X)*pitch+width, 4, max(at.Z, to.Z)*pitch+width)
				dig(to)
			}
		}
	}
	dig(geom.Cell{})
	return land
}

func TestOpenGroundIsCrossedInOneLine(t *testing.T) {
	r := trip{land: pt.NewLand(), def: pt.Person(), from: geom.V(0.2, 0, 0.9), to: geom.V(20.3, 0, -7.1)}
	if o := r.succeeds(t); !slices.Equal(o.path, []geom.Vec3{r.to}) || o.end.Dist(r.to) > 0.2 {
		t.Errorf("got %+v", o)
	}
}

func TestBodiesOfAllSizesAndSpeedsWalkThroughMazes(t *testing.T) {
	for seed, width := range []float64{0.1, 0.6, 0.95, 1, 1.6, 2.5} {
		room := int32(width) + 1
		first, last := float64(room)/2, float64(7*(room+1))+float64(room)/2
		for _, speed := range []float64{2, 12} {
			r := trip{land: maze(uint64(seed), 8, room), def: pt.Sized(width, width*1.5), from: geom.V(first, 0, first), to: geom.V(last, 0, last)}
			r.def.Speed = speed
			r.succeeds(t)
		}
	}
}

func TestGiantGoesRoundADoorThatAPersonUses(t *testing.T) {
	land := yard(24).Fill(pt.Stone, 12, 0, 0, 13, 9, 24).Fill(pt.Air, 12, 0, 3, 13, 2, 4)
	person := trip{land: land, def: pt.Person(), from: geom.V(4, 0, 3.5), to: geom.V(20, 0, 3.5)}
	giant := person
	giant.def = pt.Sized(2.5, 5)
	person.succeeds(t)
	if o := giant.fallsShort(t); o.end.Dist(geom.V(10.5, 0, 3.5)) > 0.3 {
		t.Errorf("the giant stopped at %v, not at the door", o.end)
	}
	land.Fill(pt.Air, 12, 0, 19, 13, 5, 22)
	giant.succeeds(t)
}

func TestWalkerTakesTheStairsBothWays(t *testing.T) {
	land := yard(20).Fill(pt.Stone, 10, 0, 0, 20, 6, 20)
	for step := range int32(5) {
		land.Fill(pt.Stone, 5+step, 0, 17, 10, step+1, 19)
	}
	low, high := geom.V(8, 0, 2), geom.V(12, 6, 2)
	for _, def := range []*defs.Movement{pt.Sized(0.2, 0.2), pt.Person(), pt.Sized(1.5, 3)} {
		trip{land: land, def: def, from: low, to: high}.succeeds(t)
		if o := (trip{land: land, def: def, from: high, to: low}).succeeds(t); o.landed > pt.Laws().SafeFallSpeed {
			t.Errorf("landed at %v m/s", o.landed)
		}
	}
}

func TestLedgeIsJumpedOnlyByThoseWhoCan(t *testing.T) {
	r := trip{land: yard(12).Fill(pt.Stone, 6, 0, 0, 12, 2, 12), def: pt.Person(), from: geom.V(2, 0, 6), to: geom.V(10, 2, 6)}
	r.fallsShort(t)
	r.def.JumpHeight = 2
	if !r.succeeds(t).jumped {
		t.Error("got up without a jump")
	}
}

func TestWalkerGoesRoundAPondButSwimsARiver(t *testing.T) {
	for _, def := range []*defs.Movement{pt.Sized(0.2, 0.2), pt.Person(), pt.Sized(1.5, 4)} {
		for _, buoyancy := range []float64{1.01, 0.5} {
			def.Buoyancy = buoyancy
			r := trip{land: yard(24).Fill(pt.Water, 8, -6, 9, 16, 0, 15), def: def, from: geom.V(3, 0, 12), to: geom.V(21, 0, 12)}
			if r.succeeds(t).swam {
				t.Error("swam the pond")
			}
			r.land.Fill(pt.Water, 8, -6, 0, 16, 0, 24).Fill(pt.Stone, 16, 0, 0, 24, 1, 24)
			if r.to.Y = 1; !r.succeeds(t).swam {
				t.Error("did not swim the river")
			}
			r.to = geom.V(12, -6, 5)
			r.succeeds(t)
			r.from, r.to = r.to, r.from
			r.succeeds(t)
		}
	}
}

func TestFishStaysInTheWater(t *testing.T) {
	land := pt.NewLand().Fill(pt.Water, 0, -5, 0, 20, 0, 9).Fill(pt.Stone, 9, -5, 0, 11, 0, 9).Fill(pt.Water, 9, -5, 7, 11, -4, 8)
	r := trip{land: land, def: pt.Sized(0.5, 0.4), from: geom.V(2, -1, 2), to: geom.V(18, -1, 2)}
	r.def.Aquatic = true
	through := r.succeeds(t)
	r.to = geom.V(25, 0, 2)
	if through.leftWater || r.fallsShort(t).leftWater {
		t.Error("left the water")
	}
}

func TestFlyerFindsAHighWindow(t *testing.T) {
	land := yard(16).Fill(pt.Stone, 8, 0, 0, 9, 9, 16).Fill(pt.Air, 8, 6, 12, 9, 7, 13).Fill(pt.Stone, -1, 9, -1, 17, 10, 17)
	r := trip{land: land, def: pt.Sized(0.7, 0.7), from: geom.V(2, 0, 2), to: geom.V(14, 3, 2)}
	r.def.Flying = true
	r.succeeds(t)
}

func TestWalkerGoesRoundAThinScreenAndOverABench(t *testing.T) {
	screen := geom.Box{Min: geom.V(4.98, 0, 0), Max: geom.V(5.02, 3, 9)}
	bench := geom.Box{Min: geom.V(7.2, 0, 0), Max: geom.V(8.9, 0.4, 12)}
	trip{yard(12), pt.Person(), []geom.Box{screen, bench}, geom.V(2, 0, 2), geom.V(11, 0, 2)}.succeeds(t)
}

func TestEveryPathOverRoughLandCanBeWalkedAndClearNeverLies(t *testing.T) {
	complete, straight := 0, 0
	for seed := range uint64(6) {
		land, random := yard(24), rand.New(rand.NewPCG(seed, 1))
		for range 50 {
			x, z := random.Int32N(22), random.Int32N(22)
			if x1, z1 := x+1+random.Int32N(3), z+1+random.Int32N(3); random.IntN(5) > 0 {
				land.Fill(pt.Stone, x, -3, z, x1, 1+random.Int32N(3), z1)
			} else {
				land.Fill(pt.Air, x, 0, z, x1, 4, z1).Fill(pt.Water, x, -1-random.Int32N(3), z, x1, 0, z1)
			}
		}
		def := []*defs.Movement{pt.Person(), pt.Sized(0.3, 0.3), pt.Sized(1.4, 2.6)}[seed%3]
		somewhere := func() geom.Vec3 {
			body := physics.Body{Position: geom.V(1+random.Float64()*22, 4, 1+random.Float64()*22)}
			for range 90 {
				physics.Move(&body, def, physics.Intent{}, pt.Laws(), land.Own(), nil)
			}
			return body.Position
		}
		for range 20 {
			r := trip{land: land, def: def, from: somewhere(), to: somewhere()}
			o := r.follow(r.plan(1000))
			if !o.arrived || o.landed > pt.Laws().SafeFallSpeed {
				t.Errorf("seed %d from %v to %v: %+v", seed, r.from, r.to, o)
			}
			if o.complete {
				complete++
			}
			if Clear(land.Own(), nil, r.from, r.to, def) {
				if o := r.follow(outcome{path: []geom.Vec3{r.to}}); o.end.Sub(r.to).Flat().Len() > 0.3 || o.jumped {
					t.Errorf("seed %d: the line from %v to %v is not clear: %+v", seed, r.from, r.to, o)
				}
				straight++
			}
		}
	}
	if complete < 80 || straight < 5 {
		t.Errorf("only %d complete paths and %d clear lines", complete, straight)
	}
}

func TestClearRefusesWallsPitsWaterAndProps(t *testing.T) {
	from, to := geom.V(0, 0, 0), geom.V(9, 0, 0)
	for name, c := range map[string]struct {
		trip
		want bool
	}{
		"step":  {trip{land: pt.NewLand().Fill(pt.Stone, 4, 0, -2, 5, 1, 2)}, true},
		"wall":  {trip{land: pt.NewLand().Fill(pt.Stone, 4, 0, -2, 5, 2, 2)}, false},
		"pit":   {trip{land: pt.NewLand().Fill(pt.Air, 4, -3, -2, 5, 0, 2)}, false},
		"water": {trip{land: pt.NewLand().Fill(pt.Water, 4, -1, -2, 6, 0, 2)}, false},
		"prop":  {trip{land: pt.NewLand(), props: []geom.Box{geom.Standing(geom.V(4, 0, 0), geom.V(1, 2, 1))}}, false},
	} {
		if got := Clear(c.land.Own(), c.blocked, from, to, pt.Person()); got != c.want {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

func TestFollowerReportsAWallBuiltAcrossItsPath(t *testing.T) {
	r := trip{land: pt.NewLand(), def: pt.Person(), to: geom.V(9, 0, 0)}
	planned := r.plan(100)
	r.land.Fill(pt.Stone, 4, 0, -3, 5, 3, 3)
	if o := r.follow(planned); o.arrived {
		t.Errorf("got %+v", o)
	}
}
