package compose

import (
	"slices"
	"testing"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/display"
	"emberbox/engine/core/entity"
	"emberbox/engine/core/geom"
	"emberbox/engine/view/scene"
)

var testTrail = &defs.Trail{Color: white, Width: 0.2, Lifetime: 0.3}

func middleOf(r scene.Rung) geom.Vec3 { return r.From.Lerp(r.To, 0.5) }

func TestAProjectilesTrailOutlastsItAndThenFades(t *testing.T) {
	s, dart := newTheatre(), entity.Actor{Key: 1, Role: entity.Projectile, Def: "t:dart", Position: geom.V(0, 0, 5), Velocity: geom.V(30, 0, 0), Alpha: 1}
	s.Registry.Projectile("t:dart").Trail = testTrail
	for range 60 {
		dart.Position.X += 0.5
		s.play(dart)
	}
	rungs := s.Ribbons[0].Rungs
	if tail, head := middleOf(rungs[0]), middleOf(rungs[len(rungs)-1]); !near(head, dart.Position) || !near(tail, geom.V(21, 0, 5)) {
		t.Errorf("it runs from %v to %v", tail, head)
	}
	if s.play(); len(s.Ribbons) != 1 {
		t.Error("it went with the projectile")
	}
	if s.Time += 0.3; len(s.play())+len(s.Ribbons) != 0 {
		t.Error("it outlived its lifetime")
	}
}

func TestASwingThatFallsBetweenTwoFramesStillLeavesAnArc(t *testing.T) {
	for _, eyes := range []uint64{0, 1} {
		s, fighter := newTheatre(), knight()
		s.Registry.Rig("t:rig").Animations["attack"] = &defs.Animation{Bones: map[string][]defs.Keyframe{
			"body": {{At: 0.4, Scale: 1}, {At: 0.6, Rotate: geom.V(0, 180, 0), Scale: 1}},
		}}
		s.eyes, fighter.Ability, fighter.Stage, fighter.Progress = eyes, &defs.Ability{Trail: testTrail}, defs.Buildup, 0.9
		if s.play(fighter); len(s.Ribbons) > 0 {
			t.Error("the buildup has a trail")
		}
		fighter.Stage, fighter.Progress, s.Time = defs.Recover, 0, s.Time+0.1
		s.play(fighter)
		ribbon, blade := s.Ribbons[0], s.Figures[len(s.Figures)-1]
		for i, rung := range ribbon.Rungs[1:] {
			if step := rung.To.Dist(ribbon.Rungs[i].To); step > 0.35 {
				t.Errorf("eyes %d: a step of %v m", eyes, step)
			}
		}
		if tip := ribbon.Rungs[len(ribbon.Rungs)-1].To; !near(tip, drawnAt(blade, 0, 20, 0)) || ribbon.Layer != blade.Layer {
			t.Errorf("eyes %d: it ends at %v, and the blade at %v", eyes, tip, drawnAt(blade, 0, 20, 0))
		}
	}
}

func TestOwnTracersStartLowAndRightAndAJumpClearsThem(t *testing.T) {
	s := newTheatre()
	s.Compose(&s.Scene, nil, slices.Repeat([]display.Cue{{Trail: testTrail, Direction: geom.V(0, 0, 40)}}, 2*maxRibbons), 1)
	rungs := s.Ribbons[0].Rungs
	x, y := onScreen(s.Camera, 1, middleOf(rungs[0]))
	if x < 0.1 || x > 1 || y > -0.1 || y < -1 || !near(middleOf(rungs[len(rungs)-1]), geom.V(0, 0, 40)) || len(s.Ribbons) != maxRibbons {
		t.Errorf("the first of %d starts at %v, %v", len(s.Ribbons), x, y)
	}
	s.Jumped = true
	if s.play(); len(s.Ribbons) != 0 {
		t.Error("they outlasted a jump")
	}
}
