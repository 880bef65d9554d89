package compose

import (
	"cmp"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/entity"
	"emberbox/engine/core/geom"
	"emberbox/engine/view/figure"
	"emberbox/engine/view/scene"
)

// wornLook is one of the models that an item puts on its wearer.
type wornLook struct {
	look
	bone   string
	offset geom.Vec3
}

func wornLooks(r *defs.Registry, item *defs.Item, skeletons *figure.Skeletons) (looks []wornLook) {
	if item.Worn == nil {
		return nil
	}
	for _, worn := range item.Worn.Models {
		model, scale, tint := r.Model(worn.Model), 1.0, cmp.Or(item.Tint, white)
		if model == nil || model.Missing {
			model, scale, tint = checker(), handfulLength, white
		}
		looks = append(looks, wornLook{look{Skeleton: skeletons.Fit(model, nil), scale: scale, tint: tint}, worn.Bone, worn.Offset})
	}
	return looks
}

// addWorn dresses a body. statusTint is what the wearer's statuses do to its colours.
func (s *Composer) addWorn(body *prop, actor *entity.Actor, layer scene.Layer, statusTint defs.Color) {
	for i, worn := range actor.Worn {
		item := s.look(worn.Item)
		for j := range item.worn {
			if s.posed >= maxPosed {
				return
			}
			piece := s.onBody(body, &item.worn[j])
			drawn := s.draw(&piece, actor, layer)
			drawn.Tint, drawn.Flash = multiply(multiply(drawn.Tint, worn.Tint), statusTint), actor.Flash
		}
		if len(item.attachments) > 0 {
			s.attachWorn(body, item, actor, wornSlot+slot(i))
		}
	}
}

// attachWorn puts an item's attachments on its first model, unless they name a bone of the wearer.
func (s *Composer) attachWorn(body *prop, item *look, actor *entity.Actor, in slot) {
	piece := *body
	if len(item.worn) > 0 {
		piece = s.onBody(body, &item.worn[0])
	}
	for i, attachment := range item.attachments {
		if !s.canAttach() {
			return
		}
		if _, onWearer := body.pose.Place(attachment.Bone); onWearer {
			s.attachOne(body, attachment, actor, keyOf(actor, in, i))
		} else {
			s.attachOne(&piece, attachment, actor, keyOf(actor, in, i))
		}
	}
}

// onBody keeps a worn model's own resolution, and gives it the wearer's scale.
func (s *Composer) onBody(body *prop, worn *wornLook) prop {
	s.held.Rest(worn.Skeleton)
	bone, _ := body.pose.Place(worn.bone)
	metres := body.root.Times(bone).Stretched(divide(geom.V(1, 1, 1), body.unit)).Scaled(body.scale)
	voxel := worn.voxel(geom.Vec3{})
	root := metres.Moved(worn.offset).Stretched(voxel)
	// The origin is the piece's own, so that its radius stays small.
	origin := body.origin.Add(root.Origin)
	root.Origin = geom.Vec3{}
	return prop{look: &worn.look, pose: &s.held, origin: origin, root: root, unit: voxel}
}
