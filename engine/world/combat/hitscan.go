package combat

import (
	"math"

	"emberbox/engine/core/digest"
	"emberbox/engine/core/display"
	"emberbox/engine/core/geom"
)

// Rays gives the lines of a hitscan's shots. They stray by the fighter's clock, so that a client finds the same.
func (use AbilityEvent) Rays(eye, aim geom.Vec3) []geom.Ray {
	right := geom.Direction(aim.Yaw()-math.Pi/2, 0)
	up, chance := right.Cross(aim), digest.Sum(use.Clock).Add(0)
	draw := func() float64 {
		chance = chance.Add(1)
		return float64(chance>>11) / (1 << 53)
	}
	rays := make([]geom.Ray, use.Ability.Count)
	for i := range rays {
		away, ahead := math.Sincos(use.Spread * geom.Degree * math.Sqrt(draw()))
		x, y := math.Sincos(2 * math.Pi * draw())
		rays[i] = geom.Ray{Origin: eye, Dir: aim.Scale(ahead).Add(right.Scale(x * away)).Add(up.Scale(y * away)), Length: use.Strike.Range}
	}
	return rays
}

// Tracer is the cue that shows a shot, if the ability has a trail.
func (use AbilityEvent) Tracer(ray geom.Ray) display.Cue {
	return display.Cue{Trail: use.Ability.Trail, Position: ray.Origin, Direction: ray.Dir.Scale(ray.Length)}
}
