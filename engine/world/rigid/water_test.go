package rigid

import (
	"math"
	"testing"

	"emberbox/engine/core/geom"
)

func TestFloatersRightThemselvesAndSleep(t *testing.T) {
	land := newScene().fill(water, -6, -6, -6, 6, 0, 6)
	for _, shape := range []*Shape{crate, cuboid(3, 0.1, 1), cuboid(0.4, 2, 0.4), ball(0.4), cuboid(0.1, 0.1, 0.1)} {
		s := land.emptied()
		s.add(shape, 10, 0, 2, 0).Rotation = geom.Oriented(0.3, 0.5, 1.2)
		s.settle(t, 900)
		b := s.body(1)
		near(t, "height", b.Position.Y, 0, 0.02)
		near(t, "thickness", shape.Bounds(b.Pose).Size().Y, shape.thinnest, 0.03)
		if !b.InWater {
			t.Error("it is dry")
		}
	}
}

func TestBuoyancyDecidesWhatSinks(t *testing.T) {
	land := newScene().fill(water, -3, -6, -3, 3, 0, 3)
	for buoyancy, height := range map[float64]float64{0: -5.5, 0.8: -5.5, 1: -3, 4: 0.25} {
		s := land.emptied()
		s.add(crate, 10, 0, -3, 0).Material = &Material{Gravity: 1, Buoyancy: buoyancy}
		s.settle(t, 900)
		near(t, "height", s.body(1).Position.Y, height, 0.02)
	}
}

func TestCurrentCarriesAFloater(t *testing.T) {
	s := newScene().fill(stream, 0, 0, -2, 1, 1, 2).fill(shallows, 1, 0, -2, 2, 1, 2)
	s.add(ball(0.2), 1, 0.1, 0.9, 0.5)
	near(t, "speed", s.run(30).body(1).Velocity.X, 2*(1-math.Exp(-1.5)), 0.1)
}
