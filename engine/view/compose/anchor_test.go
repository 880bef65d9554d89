package compose

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/entity"
	"emberbox/engine/core/geom"
	"emberbox/engine/view/scene"
)

var red, blue = defs.Color{R: 255, A: 255}, defs.Color{B: 255, A: 255}

// animate adds a looping animation to the knight's rig, which holds its body in one pose.
func (t *theatre) animate(name string, pose defs.Keyframe) {
	pose.Scale = 1
	t.Registry.Rig("t:rig").Animations[name] = &defs.Animation{Duration: 1, Loop: true, Bones: map[string][]defs.Keyframe{"body": {pose}}}
}

func unarmed(key uint64) entity.Actor {
	actor := knight()
	actor.Key, actor.Held = key, ""
	return actor
}

// ahead is where the +Z of a figure's first part points.
func ahead(f scene.Figure) geom.Vec3 { return drawnAt(f, 0, 0, 1).Sub(drawnAt(f, 0, 0, 0)).Unit() }

func TestAnAppearanceChangesOneEntityAlone(t *testing.T) {
	s, changed := newTheatre(), unarmed(2)
	changed.Appearance = &entity.Appearance{Model: "t:sword", Scale: 3, Tint: red}
	s.play(unarmed(1), changed)
	usual, own := s.Figures[0], s.Figures[1]
	if height := extent(own).Size().Y; own.Model != s.Registry.Model("t:sword") || own.Tint != red || math.Abs(height-3) > 1e-4 {
		t.Errorf("it is %v m tall and %v", height, own.Tint)
	}
	changed.Appearance = nil
	if s.play(changed); usual.Tint != white || s.Figures[0].Model != usual.Model {
		t.Error("the change spread or stayed")
	}
}

func TestAnAimedBoneTurnsSmoothlyToItsTargetAndBack(t *testing.T) {
	s, mill := newTheatre(), entity.Actor{Key: 1, Role: entity.Furniture, Def: "t:mill", Yaw: 1, Alpha: 1}
	s.animate("idle", defs.Keyframe{Rotate: geom.V(20, 40, 0)})
	s.play(mill)
	resting, target := ahead(s.Figures[0]), geom.V(-4, 3.5, 0)
	settle := func(want geom.Vec3) {
		t.Helper()
		for range 90 {
			before := ahead(s.Figures[0])
			if s.play(mill); ahead(s.Figures[0]).Dist(before) > 0.6 {
				t.Fatal("it jumped")
			}
		}
		if got := ahead(s.Figures[0]); !near(got, want) {
			t.Errorf("it points along %v, want %v", got, want)
		}
	}
	mill.Appearance = &entity.Appearance{Aims: []entity.BoneAim{{Bone: "body", At: target}, {Bone: "none"}}}
	settle(target.Up(-0.5).Unit())
	mill.Appearance = &entity.Appearance{Aims: []entity.BoneAim{{Bone: "body", At: geom.V(0, 0.5, 9)}}}
	settle(geom.V(0, 0, 1))
	mill.Appearance = nil
	settle(resting)
}

func TestAStacksTintShowsInHandInViewAndOnTheGround(t *testing.T) {
	s, holder := newTheatre(), knight()
	s.eyes, holder.StackTint = 1, blue
	s.play(holder, entity.Actor{Key: 2, Role: entity.Pickup, Def: "t:sword", StackTint: blue})
	for i, want := range []defs.Color{white, blue, blue, blue} {
		if got := s.Figures[i].Tint; got != want {
			t.Errorf("figure %d is %v", i, got)
		}
	}
}

func TestWhatIsWornMovesAndFadesWithItsWearer(t *testing.T) {
	s, wearer := newTheatre(), unarmed(1)
	s.animate("idle", defs.Keyframe{Rotate: geom.V(0, 90, 0)})
	s.Registry.Add("t:hat", &defs.Item{
		Thing: defs.Thing{Attachments: []defs.Attachment{{Light: "t:glow"}}},
		Worn:  &defs.Worn{Models: []defs.WornModel{{Model: "t:sword", Bone: "body", Offset: geom.V(0, 0, 1)}, {Model: "t:sword", Bone: "tail"}}},
	})
	s.eyes, wearer.Flash, wearer.Alpha, wearer.Worn = 1, 1, 0.7, []entity.Worn{{Item: "t:hat", Tint: blue}, {Item: "t:gone"}}
	s.play(wearer)
	hat, stray := s.Figures[1], s.Figures[2]
	if !near(drawnAt(hat, 0, 20, 0), geom.V(2, 3, 0)) || !near(drawnAt(stray, 0, 0, 0), geom.Vec3{}) || !near(s.Lights[0].Position, geom.V(2, 1, 0)) {
		t.Errorf("its top is at %v and its light at %v", drawnAt(hat, 0, 20, 0), s.Lights[0].Position)
	}
	if hat.Tint != blue || hat.Flash != 1 || hat.Alpha != 0.7 || hat.Layer != scene.ShadowOnly {
		t.Errorf("it is drawn as %+v", hat)
	}
}

func TestAChainOfAnchorsFollowsPosedBonesInAnyOrder(t *testing.T) {
	s := newTheatre()
	s.animate("idle", defs.Keyframe{Rotate: geom.V(0, 90, 0)})
	mill := func(key, parent uint64) entity.Actor {
		anchor := &entity.Anchor{Parent: entity.Handle(parent), Bone: "body", Offset: geom.V(0, 0, 1)}
		return entity.Actor{Key: key, Role: entity.Furniture, Def: "t:mill", Anchor: anchor}
	}
	s.play(mill(3, 2), mill(2, 1), unarmed(1))
	last := s.Figures[2]
	if !near(s.Figures[1].Origin, geom.V(1, 1, 0)) || !near(last.Origin, geom.V(1, 1.5, -1)) || math.Abs(extent(last).Size().Y-1) > 1e-4 {
		t.Errorf("they are at %v and %v", s.Figures[1].Origin, last.Origin)
	}
	if s.play(mill(1, 2), mill(2, 1), mill(3, 3), mill(4, 99)); len(s.Figures) != 4 {
		t.Errorf("of circles and orphans, %d are drawn", len(s.Figures))
	}
}

func TestARiderBobsWithTheMountAndKeepsItsOwnHeading(t *testing.T) {
	s, rider := newTheatre(), unarmed(2)
	s.animate("idle", defs.Keyframe{Move: geom.V(0, 0.1, 0)})
	s.animate("sit", defs.Keyframe{Rotate: geom.V(0, 180, 0)})
	s.animate("ride", defs.Keyframe{})
	s.animate("attack", defs.Keyframe{Rotate: geom.V(0, 45, 0)})
	rider.Gait, rider.Yaw, rider.Anchor = entity.Sitting, 1, &entity.Anchor{Parent: 1, Offset: geom.V(0, 2, 0)}
	rider.Ability, rider.Stage = &defs.Ability{}, defs.Action
	s.play(rider, unarmed(1))
	if f := s.Figures[1]; !near(drawnAt(f, 0, 5, 0), geom.V(0, 2.2, 0)) || !near(ahead(f), geom.Direction(1, 0)) {
		t.Errorf("its hips are at %v, facing %v", drawnAt(f, 0, 5, 0), ahead(f))
	}
}

func TestAVehicleWalksOnlyWhileItMoves(t *testing.T) {
	s, cart := newTheatre(), entity.Actor{Key: 1, Role: entity.Furniture, Def: "t:mill", Gait: entity.Swimming}
	s.Registry.Furniture("t:mill").Vehicle = &defs.Movement{Speed: 3}
	pose := func() mgl32.Mat4 {
		s.play(cart)
		return s.Figures[0].Parts[0]
	}
	if first := pose(); first != pose() {
		t.Error("it moves at rest")
	}
	cart.Velocity.Z = 3
	if first := pose(); first == pose() {
		t.Error("it is still on its way")
	}
}

func TestWhatIsAttachedOverOnesOwnEyesCastsOnlyAShadow(t *testing.T) {
	s := newTheatre()
	s.eyes, s.Camera.Position = 1, geom.V(0, 1.8, 0)
	for offset, want := range map[geom.Vec3]scene.Layer{geom.V(0, 1.5, 0): scene.ShadowOnly, geom.V(0, 1.5, 2): scene.InWorld} {
		s.play(unarmed(1), entity.Actor{Key: 2, Role: entity.Furniture, Def: "t:mill", Anchor: &entity.Anchor{Parent: 1, Offset: offset}})
		if got := s.Figures[len(s.Figures)-1].Layer; got != want {
			t.Errorf("at %v its layer is %d", offset, got)
		}
	}
}
