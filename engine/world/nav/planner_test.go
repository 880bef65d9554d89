package nav

import (
	"math"
	"slices"
	"testing"

	"emberbox/engine/core/geom"
	pt "emberbox/engine/world/physics/physicstest"
)

func TestBudgetChangesWhenAPathComesButNotThePath(t *testing.T) {
	r := trip{land: maze(1, 16, 1), def: pt.Person(), from: geom.V(0.5, 0, 0.5), to: geom.V(30.5, 0, 30.5)}
	if slow, fast := r.plan(1), r.plan(1e6); !fast.complete || !slices.Equal(slow.path, fast.path) {
		t.Errorf("got %v and %v", slow.path, fast.path)
	}
}

func TestRequestsAreServedInOrderAndAHopelessOneHoldsNobodyUp(t *testing.T) {
	planner, land, def := NewPlanner(), pt.NewLand(), pt.Person()
	planner.Request(1, geom.Vec3{}, geom.V(0, 50, 0), def)
	for key := uint64(2); key <= 5; key++ {
		planner.Request(key, geom.Vec3{}, geom.V(5, 0, 0), def)
	}
	planner.Cancel(3)
	planner.Request(2, geom.Vec3{}, geom.V(0, 0, 7), def)
	var order []uint64
	ticks := 0
	for ; planner.requests[1] != nil; ticks++ {
		planner.Work(land.Own(), nil, 100, func(key uint64, path []geom.Vec3, complete bool) {
			order = append(order, key)
			if complete != (key != 1) || complete && ticks > 5 || key == 2 && path[0] != geom.V(0, 0, 7) {
				t.Errorf("key %d after %d ticks: %v, complete %v", key, ticks, path, complete)
			}
		})
	}
	if !slices.Equal(order, []uint64{2, 4, 5, 1}) || ticks < MaxNodes/100 || ticks > MaxNodes/90 {
		t.Errorf("got %v in %d ticks", order, ticks)
	}
}

func TestReplacingASearchInProgressGivesOnlyTheNewPath(t *testing.T) {
	planner, land, def := NewPlanner(), pt.NewLand(), pt.Person()
	var got [][]geom.Vec3
	done := func(_ uint64, path []geom.Vec3, _ bool) { got = append(got, path) }
	planner.Request(1, geom.Vec3{}, geom.V(30, 0, 0), def)
	planner.Work(land.Own(), nil, 5, done)
	planner.Request(1, geom.Vec3{}, geom.V(0, 0, 7), def)
	planner.Work(land.Own(), nil, 1000, done)
	if len(got) != 1 || !slices.Equal(got[0], []geom.Vec3{{Z: 7}}) {
		t.Errorf("got %v", got)
	}
}

func TestPointsOutsideTheWorldHaveNoPath(t *testing.T) {
	for _, x := range []float64{math.NaN(), math.Inf(1), -1e30} {
		bad := geom.V(x, 0, 0)
		for _, r := range []trip{{land: pt.NewLand(), def: pt.Person(), to: bad}, {land: pt.NewLand(), def: pt.Person(), from: bad}} {
			if o := r.plan(10); o.complete || len(o.path) > 0 || Clear(r.land.Own(), nil, r.from, r.to, r.def) {
				t.Errorf("%v: got %+v", x, o)
			}
		}
	}
}

func BenchmarkThousandNodes(b *testing.B) {
	planner, land, def := NewPlanner(), pt.NewLand(), pt.Person()
	for b.Loop() {
		if planner.requests[1] == nil {
			planner.Request(1, geom.Vec3{}, geom.V(0, 50, 0), def)
		}
		planner.Work(land.Own(), nil, 1000, func(uint64, []geom.Vec3, bool) {})
	}
}

func BenchmarkClearForTwentyMetres(b *testing.B) {
	land, def := pt.NewLand(), pt.Person()
	for b.Loop() {
		Clear(land.Own(), nil, geom.Vec3{}, geom.V(16, 0, 12), def)
	}
}
