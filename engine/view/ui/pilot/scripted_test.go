package pilot

import (
	"math"
	"testing"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/display"
	"emberbox/engine/core/entity"
	"emberbox/engine/core/geom"
	"emberbox/engine/world/combat"
)

func pointer[T any](value T) *T { return &value }

// run plays frames of one tick each.
func (f *fixture) run(seconds float64) (sight Sight, c combat.Controls) {
	for range max(defs.Ticks(seconds), 1) {
		c = f.Controls()
		sight = f.Follow(f.world, defs.TickSeconds)
	}
	return sight, c
}

func about(a, b float64) bool { return math.Abs(a-b) < 1e-3 }

func TestUnderAFixedCameraThePlayerMovesByTheViewAndAimsWhereTheyWent(t *testing.T) {
	f := newFixture()
	f.world.Camera = &display.Camera{At: pointer(geom.V(-10, 8, 0)), FOV: 30}
	f.run(0)
	f.Key("s", true)
	if sight, c := f.run(0.1); c.Move.Dist(geom.V(-1, 0, 0)) > 1e-9 || !sight.AimsLevel || sight.FirstPerson || !about(sight.Camera.FOV, 30*geom.Degree) {
		t.Errorf("back is %v, seen as %+v", c.Move, sight)
	}
	f.Key("s", false)
	f.Turn(1, 1)
	if _, c := f.run(0.1); !about(c.Yaw, -math.Pi/2) || c.Pitch != 0 {
		t.Errorf("they aim at %v, %v", c.Yaw, c.Pitch)
	}
	f.world.Actors = append(f.world.Actors, entity.Actor{Key: 2, Position: geom.V(-2, 0, 0), Size: geom.V(1, 0.6, 1)})
	if sight, _ := f.run(0.1); sight.Actor == nil {
		t.Error("something low is under the aim")
	}
}

func TestAHeldPitchIsGivenBackWithABlend(t *testing.T) {
	f := newFixture()
	f.run(0)
	f.world.Camera = &display.Camera{Pitch: pointer(-60.0), Distance: pointer(10.0), Blend: 1}
	if sight, _ := f.run(0.5); !about(sight.Camera.Pitch, -30*geom.Degree) {
		t.Errorf("halfway, the pitch is %v", sight.Camera.Pitch)
	}
	f.Turn(0.5, 1)
	sight, c := f.run(1)
	if !about(sight.Camera.Position.Dist(f.world.Actors[0].Eye()), 10) || !about(c.Yaw, 0.5) || c.Pitch != 0 {
		t.Errorf("the camera is %+v, and the aim %+v", sight.Camera, c)
	}
	f.world.Camera = nil
	soon, _ := f.run(0.1)
	if later, _ := f.run(1); soon.FirstPerson || !later.FirstPerson || later.Camera.Pitch != 0 {
		t.Errorf("it came back through %+v to %+v", soon, later)
	}
}

func TestTheCameraFollowsASubjectWhileItIsInSight(t *testing.T) {
	f := newFixture()
	f.world.Camera = &display.Camera{Subject: 2, Distance: pointer(0.0)}
	if sight, _ := f.run(0); sight.EyesOf != 1 {
		t.Errorf("without it, the sight is %+v", sight)
	}
	f.world.Actors = append(f.world.Actors, entity.Actor{Key: 2, Position: geom.V(20, 0, 0), Size: geom.V(1, 2, 1)})
	if sight, _ := f.run(0); sight.EyesOf != 2 || sight.FirstPerson || sight.Camera.Position.X != 20 {
		t.Errorf("with it, the sight is %+v", sight)
	}
}

func TestRecoilMovesTheAimAndAShakeOnlyThePicture(t *testing.T) {
	f := newFixture()
	f.Shake(5, 0.5)
	if sight, c := f.run(0.1); sight.Camera.Yaw == 0 || !about(c.Yaw, 0) {
		t.Errorf("the picture is at %v and the aim at %v", sight.Camera.Yaw, c.Yaw)
	}
	f.Kick(10)
	_, kicked := f.run(0.1)
	if sight, c := f.run(2); kicked.Pitch < 6*geom.Degree || !about(c.Pitch, 4*geom.Degree) || sight.Camera.Yaw != 0 {
		t.Errorf("the pitch went through %v to %v", kicked.Pitch, c.Pitch)
	}
}

func TestAScopeNarrowsTheViewSlowsTheMouseAndKeepsItsTarget(t *testing.T) {
	f := newFixture()
	f.world.Registry.Add("a:rifle", &defs.Weapon{Zoom: 4})
	f.ThirdPerson, f.world.FOV, f.world.Actors[0].Held = true, math.Pi/2, "a:rifle"
	f.world.Actors = append(f.world.Actors, entity.Actor{Key: 2, Position: geom.V(-shoulder.X, 0, 15), Size: geom.V(0.4, 3, 0.4)})
	_, before := f.run(0.1)
	f.Key("mouse_right", true)
	sight, c := f.run(1)
	if !sight.FirstPerson || !about(math.Tan(sight.Camera.FOV/2), 0.25) || math.Abs(c.Yaw-before.Yaw) > 0.005 {
		t.Errorf("the sight is %+v; the aim went from %v to %v", sight, before.Yaw, c.Yaw)
	}
	f.Turn(0.4, 0)
	if _, turned := f.run(0.1); !about(turned.Yaw-c.Yaw, 0.1) {
		t.Errorf("it turned by %v", turned.Yaw-c.Yaw)
	}
	f.Key("mouse_right", false)
	if sight, _ = f.run(1); sight.FirstPerson || sight.Camera.FOV != math.Pi/2 {
		t.Errorf("afterwards it is %+v", sight)
	}
}

func TestARiderSeesPastTheMountAndSteersByItsGait(t *testing.T) {
	f := newFixture()
	f.world.Actors[0].Gait, f.world.Actors[0].Position.Y, f.world.Mount = entity.Sitting, 13, 2
	f.world.Actors = append(f.world.Actors, entity.Actor{Key: 2, Position: geom.V(0, 10, 0), Size: geom.V(6, 6, 6), Gait: entity.Flying})
	f.Turn(0, 0.5)
	f.Key("w", true)
	if sight, c := f.run(2); sight.Camera.Position.Z > -8 || !about(c.Move.Pitch(), 0.5) || f.aimDistance != farthestAim {
		t.Errorf("the camera is at %v, the move %v and the aim %v m long", sight.Camera.Position, c.Move, f.aimDistance)
	}
	f.world.Mount = 0
	if sight, _ := f.run(0); !sight.FirstPerson {
		t.Error("first person was not given back")
	}
}

func TestATapOfTheRotateKeyReloadsAWeaponThatCan(t *testing.T) {
	f := newFixture()
	f.world.Registry.Add("a:gun", &defs.Weapon{Reload: &defs.Ability{}})
	for held, want := range map[defs.ID]int{"a:gun": 1, "a:club": 0} {
		f.world.Actors[0].Held = held
		f.run(0)
		f.tap("r")
		if presses, _ := f.clicks(combat.Reload); len(presses) != want {
			t.Errorf("%s reloads %d times", held, len(presses))
		}
	}
}

func TestAReloadInTheFrameOfAChangeOfWeaponWaitsForThatWeapon(t *testing.T) {
	f := newFixture()
	f.world.Registry.Add("a:gun", &defs.Weapon{Reload: &defs.Ability{}})
	f.tap("2", "r")
	f.Controls()
	f.world.Actors[0].Held = "a:gun"
	f.Follow(f.world, 0)
	if presses, _ := f.clicks(combat.Reload); len(presses) != 1 {
		t.Errorf("it reloads %d times", len(presses))
	}
}
