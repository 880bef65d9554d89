package compose

import (
	"emberbox/engine/core/display"
	"emberbox/engine/core/entity"
	"emberbox/engine/core/geom"
	"emberbox/engine/view/figure"
	"emberbox/engine/view/scene"
	"emberbox/engine/world/rigid"
)

const (
	debrisSeconds = 4
	debrisScatter = 3    // m/s
	debrisSpin    = 9    // radians a second
	chunkWidth    = 0.36 // of a piece of a block, give or take a third
	longestDebris = 4
)

var debrisMaterial = rigid.Material{Friction: 0.7, Bounce: 0.2, Gravity: 1, Buoyancy: 0.7, Drag: 0.1, SpinDrag: 0.3}

func (s *Composer) addDebris(cue display.Cue) {
	l, isBlock := s.look(cue.Debris), s.registry.Block(cue.Debris) != nil
	if model := s.registry.Model(cue.Debris); !isBlock && model != nil && !model.Missing {
		l = &look{Skeleton: s.skeletons.Fit(model, nil), tint: white, scale: 1, growth: 1}
	}
	if !s.tumbles(cue.Position) || l.Bounds == (geom.Box{}) {
		return
	}
	t := &s.tumbling
	for range min(max(cue.Count, 1), display.MaxDebris) {
		scale, chance := min(1, longestDebris/l.longest()), t.scatter()
		if isBlock {
			scale = chunkWidth * (1 + chance.X/3) / l.longest()
		}
		unit := l.voxel(geom.Vec3{}).Scale(scale)
		state := rigid.State{
			Pose:     rigid.Pose{Position: cue.Position.Add(t.scatter().Scale(0.3)), Rotation: geom.Spun(t.scatter().Scale(3))},
			Velocity: cue.Direction.Add(t.scatter().Scale(debrisScatter)), Spin: t.scatter().Scale(debrisSpin),
		}
		body := t.newBody(state, rigid.NewBoxes([]geom.Box{stretched(l.Bounds, unit)}), &debrisMaterial, 10)
		t.add(&tumbler{bodies: []rigid.Body{body}, left: debrisSeconds + chance.Y, look: l, unit: unit})
	}
}

func stretched(box geom.Box, by geom.Vec3) geom.Box {
	frame := figure.Identity().Stretched(by)
	return geom.Box{Min: frame.Point(box.Min), Max: frame.Point(box.Max)}
}

// drawDebris shrinks a piece away at its end.
func (s *Composer) drawDebris(t *tumbler) {
	pose := s.shownPose(t, 0)
	root := figure.Rotated(pose.Rotation).Scaled(t.fading()).Moved(t.bodies[0].Shape.Center.Scale(-1)).Stretched(t.unit)
	s.body.Rest(t.look.Skeleton)
	s.draw(&prop{look: t.look, pose: &s.body, origin: pose.Position, root: root}, &entity.Actor{Alpha: 1}, scene.InWorld)
}
