package combat

import (
	"emberbox/engine/core/defs"
	"emberbox/engine/core/display"
	"emberbox/engine/core/geom"
)

// Cues lists the effects that an ability shows at its maker. A client shows its own without waiting for the server.
func (use AbilityEvent) Cues(box geom.Box, aim geom.Vec3) []display.Cue {
	var cues []display.Cue
	ability, hand := use.Ability, box.Center().Add(aim.Scale(box.Size().X))
	if use.Began {
		cues = append(cues, display.Cue{Effect: ability.BuildupEffect, Position: hand})
	}
	effect := ability.ActionEffect
	switch ability.Kind {
	case defs.Leap:
		if use.Hits {
			cues = append(cues, display.Cue{Effect: effect, Position: box.Center().Up(0.2 - box.Size().Y/2)})
		}
		return cues
	case defs.Beam, defs.Shockwave:
		effect.Emitter = "" // these show along their way instead
	}
	if use.Fired {
		cues = append(cues, display.Cue{Effect: effect, Position: hand})
	}
	return cues
}
