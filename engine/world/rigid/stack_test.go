package rigid

import (
	"flag"
	"math"
	"testing"

	"emberbox/engine/core/geom"
)

var minute = flag.Bool("minute", false, "let every stack stand for a whole minute")

// tower is a little untidy, as one that a player stacks.
func (s *scene) tower(x float64) *scene {
	for level := range 10 {
		wobble := math.Sin(float64(level * level))
		s.add(crate, 20, x+0.03*wobble, float64(level)+0.5, 0.02*math.Cos(float64(level))).Rotation = geom.Spun(vec{Y: 0.1 * wobble})
	}
	return s
}

func (s *scene) pyramid() *scene {
	for level := range 20 {
		for i := range 20 - level {
			s.add(crate, 20, float64(i)+float64(level)/2, float64(level)+0.5, 0)
		}
	}
	return s
}

// stands runs, and checks that nothing has moved far or is moving.
func (s *scene) stands(t *testing.T, ticks int, tolerance float64) {
	t.Helper()
	before := append([]Body(nil), s.Bodies...)
	s.run(ticks)
	furthest := 0.0
	for _, b := range before {
		furthest = max(furthest, s.body(b.Key).Position.Dist(b.Position))
	}
	t.Logf("moved %.4f, speed %.5f", furthest, s.fastest())
	between(t, "the furthest move", furthest, 0, tolerance)
	between(t, "the greatest speed", s.fastest(), 0, 0.02)
}

// minuteOr is a shorter run unless the flag is set.
func minuteOr(ticks int) int {
	if *minute {
		return 3600
	}
	return ticks
}

func TestTowerStandsForAMinute(t *testing.T) {
	for gravity, ticks := range map[float64]int{9.81: minuteOr(600), gameGravity: 3600} {
		s := newScene().tower(0).restless()
		s.Gravity = gravity
		s.stands(t, ticks, 0.08)
	}
}

func TestPyramidStands(t *testing.T) {
	for _, gravity := range []float64{9.81, gameGravity} {
		s := newScene().pyramid().restless()
		s.Gravity = gravity
		s.stands(t, minuteOr(60), 0.1)
	}
}

func TestStacksSoonSleep(t *testing.T) {
	newScene().tower(0).settle(t, 180)
	newScene().pyramid().settle(t, 120)
}

func TestHeavyCrateRestsOnALightOne(t *testing.T) {
	s := newScene()
	s.add(crate, 10, 0, 0.5, 0)
	s.add(crate, 1000, 0.1, 1.5, 0)
	s.settle(t, 120)
	near(t, "height", s.body(2).Position.Y, 1.5, 0.03)
}

func TestEveryOtherTowerOfTheBenchmarkFalls(t *testing.T) {
	if standing := crates(40).run(360).towersStanding(); standing != 2 {
		t.Errorf("%d towers stand, want 2", standing)
	}
}

func TestTallTowerDoesNotBuckle(t *testing.T) {
	s := newScene()
	for level := range 20 {
		s.add(crate, 20, 0.01*float64(level%3), float64(level)+0.5, 0)
	}
	s.restless().stands(t, minuteOr(300), 0.08)
}
