package sim

import (
	"math"
	"slices"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/entity"
	"emberbox/engine/core/geom"
	"emberbox/engine/world/combat"
)

// wave is a shockwave on its way along the ground.
type wave struct {
	hit
	strike *defs.Strike
	origin geom.Vec3
	yaw    float64
	radius float64
	age    int
	maker  entity.Handle // the wave may outlast it
	passed handleSet
}

const (
	waveHeight   = 1.5 // above and below its origin; a jump clears it sooner, being off the ground
	waveCueTicks = 3
	waveCueGap   = 1.2 // metres between its bursts
	maxWaveCues  = 24
)

func (w *World) spreadWaves() {
	for i := range w.waves {
		w.spread(&w.waves[i])
	}
	w.waves = slices.DeleteFunc(w.waves, func(v wave) bool { return v.radius >= v.strike.Range })
}

func (w *World) spread(v *wave) {
	inner := v.radius
	v.attacker = w.Entity(v.maker)
	v.radius = min(v.strike.Range, inner+max(v.ability.Speed, 1)*defs.TickSeconds)
	if v.age++; v.age%waveCueTicks == 0 {
		arc := 2 * v.strike.Angle * geom.Degree
		count := min(maxWaveCues, math.Ceil(arc*v.radius/waveCueGap))
		for i := 0.5; i < count; i++ {
			effect := defs.Effect{Emitter: v.ability.ActionEffect.Emitter, Count: v.ability.ActionEffect.Count}
			w.Feed.Play(effect, v.origin.Add(geom.Direction(v.yaw+arc*(i/count-0.5), 0).Scale(v.radius)).Up(0.1))
		}
	}
	for _, target := range w.blasted(v.origin, v.radius) {
		if target == v.attacker || !target.Alive() || v.passed.has(target) {
			continue
		}
		v.passed.add(target)
		if target.OnGround && math.Abs(target.Position.Y-v.origin.Y) <= waveHeight &&
			combat.Faces(v.origin, v.yaw, target.Position, v.strike.Angle) &&
			combat.Exposed(v.origin.Up(waveHeight), target.Box(), w.Terrain.Own()) {
			w.applyHit(target, v.hit)
		}
	}
}
