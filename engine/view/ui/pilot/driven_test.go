package pilot

import (
	"math"
	"testing"

	"emberbox/engine/core/entity"
	"emberbox/engine/core/geom"
	"emberbox/engine/net/protocol"
	"emberbox/engine/world/combat"
)

func (f *fixture) second() (sight Sight) {
	for range 60 {
		sight = f.Follow(f.world, 1.0/60)
	}
	return sight
}

func TestTheRecordedAimGivesBackTheViewThatItWasMadeWith(t *testing.T) {
	for _, thirdPerson := range []bool{false, true} {
		for _, pitch := range []float64{0.3, -0.1, -0.6} {
			f := newFixture()
			f.ThirdPerson = thirdPerson
			f.Turn(3, pitch)
			live, recorded := f.second().Camera, f.Controls()
			f.Turn(1, 0.2)
			f.world.Driven = &protocol.Aim{Yaw: recorded.Yaw, Pitch: recorded.Pitch, Slot: 3}
			if first := f.Follow(f.world, 1.0/60).Camera; math.Abs(geom.Turn(first.Yaw, live.Yaw)) < 0.5 {
				t.Errorf("the view snapped to %v", first.Yaw)
			}
			f.second()
			f.Turn(1, 1)
			f.world.Driven = nil
			again := f.Follow(f.world, 1.0/60).Camera
			if math.Abs(geom.Turn(again.Yaw, live.Yaw))+math.Abs(again.Pitch-live.Pitch) > 0.01 || f.Controls().Slot != 3 {
				t.Errorf("in third person %v, the view was %+v and is %+v, in slot %d", thirdPerson, live, again, f.Slot)
			}
		}
	}
}

func TestAKeyHeldWhileDrivenCountsOnceControlIsBackAndATapDoesNot(t *testing.T) {
	f := newFixture()
	f.world.Driven = &protocol.Aim{Slot: 1}
	f.second()
	f.tap("5", "mouse_left", "h")
	f.Key("w", true)
	f.world.Driven = nil
	f.second()
	f.tap("space")
	if c := f.Controls(); c.Move.Z != 1 || c.Slot != 1 || c.Buttons != combat.Jump || len(f.presses) > 0 {
		t.Errorf("the controls are %+v, and mods heard %v", c, f.presses)
	}
}

func TestTheFreeCameraFliesOnlyWhileThePlayerIsDriven(t *testing.T) {
	f := newFixture()
	if f.SetFlying(true); !f.second().FirstPerson {
		t.Fatal("the camera left a player who is in control")
	}
	f.world.Driven = &protocol.Aim{}
	f.SetFlying(true)
	start := f.second()
	f.Turn(math.Pi/2, 0)
	f.Key("w", true)
	if moved := f.second().Camera.Position.Sub(start.Camera.Position); start.FirstPerson || moved.X < 7 || math.Abs(moved.Z) > 1e-6 {
		t.Errorf("the camera moved by %v", moved)
	}
	f.world.Driven = nil
	if sight := f.second(); !sight.FirstPerson || sight.Camera.Yaw != 0 {
		t.Errorf("with control back, the sight is %+v", sight)
	}
	f.world.Driven = &protocol.Aim{}
	if f.second(); f.Flying() {
		t.Error("the free camera came back by itself")
	}
	f.world.Actors[0] = entity.Actor{Position: geom.V(50, 0, 0)}
	f.ReleaseAll()
	if at := f.second().Camera.Position; !f.Flying() || at.X != 50 || at.Y < 1 {
		t.Errorf("with nobody to follow, the camera is at %v", at)
	}
}
