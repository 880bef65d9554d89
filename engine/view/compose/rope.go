package compose

import (
	"github.com/go-gl/mathgl/mgl32"

	"emberbox/engine/asset/shape"
	"emberbox/engine/core/defs"
	"emberbox/engine/core/entity"
	"emberbox/engine/core/geom"
	"emberbox/engine/view/scene"
)

const (
	ropeThickness = 0.05
	ropeCost      = 2 // toward maxPosed, like any figure of one part
)

// ropeModel is stretched along +Z from one end to the other.
var ropeModel = drawn(1, []defs.Swatch{{Color: white}}, shape.Shape{Box: &box{-1, -1, 0, 1, 1, 1}, Fill: 1})

// addRopes joins an actor's middle to those of the actors it is tethered to.
func (s *Composer) addRopes(actor *entity.Actor) {
	for _, attachment := range actor.Attachments {
		if attachment.RopeTo == 0 {
			continue
		}
		other := s.actorWith(attachment.RopeTo)
		if other == nil {
			continue
		}
		s.posed += ropeCost
		span := geom.Between(actor.Position.Up(actor.Size.Y/2), other.Position.Up(other.Size.Y/2))
		turn := mgl32.HomogRotate3DY(float32(span.Dir.Yaw())).Mul4(mgl32.HomogRotate3DX(float32(-span.Dir.Pitch())))
		start := len(s.parts)
		s.parts = append(s.parts, turn.Mul4(mgl32.Scale3D(ropeThickness/2, ropeThickness/2, float32(span.Length))))
		s.out.Figures = append(s.out.Figures, scene.Figure{
			Model: ropeModel, Origin: span.Origin, Parts: s.parts[start:len(s.parts):len(s.parts)],
			Radius: span.Length, Tint: attachment.Rope, Alpha: actor.Alpha,
		})
	}
}

func (s *Composer) actorWith(key uint64) *entity.Actor {
	if len(s.byKey) == 0 {
		for _, actor := range s.ranked {
			s.byKey[actor.Key] = actor.Actor
		}
	}
	return s.byKey[key]
}
