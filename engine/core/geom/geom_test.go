package geom

import (
	"math"
	"testing"
)

func near(a, b Vec3) bool { return a.Dist(b) < 1e-9 }

func TestYawZeroFacesZAndGrowsTowardX(t *testing.T) {
	if !near(Direction(0, 0), V(0, 0, 1)) || !near(Direction(90*Degree, 0), V(1, 0, 0)) || !near(Direction(1, 90*Degree), V(0, 1, 0)) {
		t.Error("the axes are wrong")
	}
	for yaw := -3.0; yaw < 3.1; yaw += 0.5 {
		d := Direction(yaw, yaw/3)
		if !near(V(d.Yaw(), d.Pitch(), d.Len()), V(yaw, yaw/3, 1)) || !near(Direction(0.2, 0.3).Turned(yaw), Direction(0.2+yaw, 0.3)) {
			t.Errorf("yaw %v does not survive the round trip", yaw)
		}
	}
}

func TestTurnTakesTheShortWay(t *testing.T) {
	for _, c := range [][3]float64{{10, 350, -20}, {350, 10, 20}, {0, 810, 90}} {
		if got := Turn(c[0]*Degree, c[1]*Degree) / Degree; math.Abs(got-c[2]) > 1e-9 {
			t.Errorf("from %v to %v: got %v", c[0], c[1], got)
		}
	}
}

func TestVectorsKeepTheirDirectionWhenResized(t *testing.T) {
	v := V(3, 0, -4)
	if !near(v.Unit(), V(0.6, 0, -0.8)) || !near(v.Limit(2.5), V(1.5, 0, -2)) || v.Limit(6) != v || (Vec3{}).Unit() != (Vec3{}) {
		t.Errorf("got %v, %v and %v", v.Unit(), v.Limit(2.5), v.Limit(6))
	}
}

func TestCrossProductIsRightHanded(t *testing.T) {
	if got := V(1, 2, 3).Cross(V(4, 5, 6)); got != V(-3, 6, -3) {
		t.Errorf("got %v", got)
	}
}

func TestFiniteSpotsAnyBadPart(t *testing.T) {
	for v, want := range map[Vec3]bool{V(1e308, 1e308, -1): true, V(math.NaN(), 0, 0): false, V(0, math.Inf(1), 0): false, V(0, 0, math.Inf(-1)): false} {
		if v.Finite() != want {
			t.Errorf("%v: want %v", v, want)
		}
	}
}

func TestCellsRoundDown(t *testing.T) {
	if got := V(-0.1, 2, 2.9).Cell(); got != C(-1, 2, 2) || got.Center() != V(-0.5, 2.5, 2.5) {
		t.Errorf("got %v", got)
	}
}

func TestBoxesThatOnlyTouchDoNotOverlap(t *testing.T) {
	body := Standing(V(0.5, 1, 0.5), V(1, 1, 1))
	if body != C(0, 1, 0).Box() {
		t.Fatalf("got %v", body)
	}
	for _, by := range []Vec3{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}, {Z: 1}, {Z: -1}} {
		if next := body.Moved(by); body.Overlaps(next) || !body.Grown(0.01).Overlaps(next) || body.Union(next).Size().LenSq() != 6 {
			t.Errorf("wrong toward %v", by)
		}
	}
}

func TestRayEntersABoxWithinItsLength(t *testing.T) {
	const miss = -1
	for ray, want := range map[Ray]float64{
		Between(V(-2, 0.5, 0.5), V(9, 0.5, 0.5)):  2,
		Between(V(0.5, 4, 0.5), V(0.5, 1, 0.5)):   3,
		Between(V(-3, -4, 0.5), V(3, 4, 0.5)):     5,
		Between(V(0.5, 0.5, 0.5), V(7, 8, 9)):     0,
		Between(V(-2, 0.5, 0.5), V(-1, 0.5, 0.5)): miss,
		Between(V(2, 0.5, 0.5), V(9, 0.5, 0.5)):   miss,
		Between(V(-2, 1.5, 0.5), V(9, 1.5, 0.5)):  miss,
	} {
		if got, ok := ray.Hits(Cell{}.Box()); ok != (want != miss) || ok && math.Abs(got-want) > 1e-9 {
			t.Errorf("%v: got %v, %v", ray, got, ok)
		}
	}
}

func TestConeOpensToEverySide(t *testing.T) {
	cone := Cone{Dir: V(0, 0, 1), Range: 3, Angle: 45 * Degree}
	for p, want := range map[Vec3]bool{{}: true, V(0.9, 0, 1): true, V(0, -0.9, 1): true, V(1.1, 0, 1): false, V(0, 0, 3.1): false, V(0, 0, -1): false} {
		if cone.Contains(p) != want {
			t.Errorf("%v: want %v", p, want)
		}
	}
	if cone.Angle = math.Pi; !cone.Contains(V(0, 0, -1)) {
		t.Error("a full cone leaves out what is behind")
	}
}
