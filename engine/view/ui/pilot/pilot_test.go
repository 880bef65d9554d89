package pilot

import (
	"math"
	"slices"
	"testing"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/entity"
	"emberbox/engine/core/geom"
	"emberbox/engine/core/input"
	"emberbox/engine/net/protocol"
	"emberbox/engine/view/scene"
	"emberbox/engine/world/combat"
	"emberbox/engine/world/voxel"
)

type fixture struct {
	*Pilot
	world   World
	terrain *voxel.World
	stone   defs.BlockID
	presses []protocol.Press
}

// newFixture stands a player on level stone at the origin, facing +Z.
func newFixture() *fixture {
	r := defs.NewRegistry()
	f := &fixture{stone: r.AddBlock(&defs.Block{Thing: defs.Thing{Meta: defs.Meta{ID: "a:stone"}}, Solid: true})}
	r.World.Reach = 5
	r.World.Terrain = defs.Terrain{Surface: "a:stone", Soil: "a:stone", Rock: "a:stone"}
	r.Add("a:club", &defs.Weapon{})
	r.Add("a:crate", &defs.Furniture{Size: geom.V(1, 1, 1), Solid: true})
	keys, _ := input.NewMap(nil, map[defs.ID]*defs.Input{"a:hop": {Key: "h"}})
	f.Pilot = New(keys, func(r protocol.Request) { f.presses = append(f.presses, *r.Press) })
	f.terrain = voxel.NewWorld(r, 1, true)
	f.world = World{Registry: r, Terrain: f.terrain.Own(), Actors: []entity.Actor{{Key: 1, Size: geom.V(0.6, 1.8, 0.6)}}}
	return f
}

func (f *fixture) tap(keys ...input.Key) {
	for _, key := range keys {
		f.Key(key, true)
		f.Key(key, false)
	}
}

// clicks plays a second, and gives the slot at each press of a button.
func (f *fixture) clicks(button combat.Button) (slots []uint8, endsDown bool) {
	for range defs.TickRate {
		c := f.Controls()
		if c.Down(button) && !endsDown {
			slots = append(slots, c.Slot)
		}
		endsDown = c.Down(button)
	}
	return slots, endsDown
}

func TestTapsWithinOneFrameAllArriveInOrder(t *testing.T) {
	f := newFixture()
	f.tap("2", "mouse_right", "mouse_right", "wheel_down", "mouse_right", "1", "wheel_up")
	if slots, down := f.clicks(combat.Secondary); !slices.Equal(slots, []uint8{1, 1, 2}) || down || f.Slot != 8 {
		t.Errorf("clicked with slots %v, still down %v, ended on slot %d", slots, down, f.Slot)
	}
}

func TestReleasingEverythingKeepsTheTapsBeforeIt(t *testing.T) {
	f := newFixture()
	f.Key("mouse_left", true)
	f.Key("h", true)
	f.ReleaseAll()
	if slots, down := f.clicks(combat.Primary); len(slots) != 1 || down {
		t.Errorf("%d clicks, still down %v", len(slots), down)
	}
	if want := []protocol.Press{{Input: "a:hop", Down: true}, {Input: "a:hop"}}; !slices.Equal(f.presses, want) {
		t.Errorf("the mod heard %v", f.presses)
	}
}

func TestWalkersMoveOnTheLevelAndSwimmersAlongTheLook(t *testing.T) {
	for gait, want := range map[entity.Gait]geom.Vec3{
		entity.Grounded: geom.V(1, 0, 0), entity.Swimming: geom.Direction(math.Pi/2, -0.8), entity.Flying: geom.Direction(math.Pi/2, -0.8),
	} {
		f := newFixture()
		f.world.Actors[0].Gait = gait
		f.Turn(math.Pi/2, -0.8)
		f.Follow(f.world, 0)
		f.Key("w", true)
		if got := f.Controls().Move; got.Dist(want) > 1e-9 {
			t.Errorf("gait %d moves along %v, want %v", gait, got, want)
		}
	}
	f := newFixture()
	f.Key("a", true)
	if got := f.Controls().Move; got.Dist(geom.V(1, 0, 0)) > 1e-9 {
		t.Errorf("left is %v", got)
	}
}

func TestOverTheShoulderTheEyesAimAtWhatTheCrosshairIsOn(t *testing.T) {
	f := newFixture()
	f.ThirdPerson = true
	f.world.Actors = append(f.world.Actors,
		entity.Actor{Key: 7, Position: geom.V(-shoulder.X, 0, 3), Size: geom.V(0.2, 3, 0.2)},
		entity.Actor{Key: 8, Position: geom.V(-shoulder.X, 0, -2), Size: geom.V(0.2, 3, 0.2)})
	sight := f.Follow(f.world, 0)
	c := f.Controls()
	_, hit := geom.Ray{Origin: f.world.Actors[0].Eye(), Dir: geom.Direction(c.Yaw, c.Pitch), Length: 5}.Hits(boxOf(&f.world.Actors[1]))
	if !hit || sight.Actor == nil || sight.Actor.Key != 7 || sight.FirstPerson {
		t.Errorf("the aim hits: %v; the sight is %+v", hit, sight)
	}
}

func TestTheCameraStaysOnThePlayersSideOfAWall(t *testing.T) {
	f := newFixture()
	f.ThirdPerson = true
	for i := range int32(64) {
		f.terrain.Set(geom.C(i%8-4, i/8, -3), f.stone)
	}
	for pitch := range 30 {
		f.pitch = float64(pitch)/10 - 1.5
		if at := f.Follow(f.world, 1).Camera.Position; at.Z < -1.9 || at.Y < 0.1 {
			t.Errorf("at pitch %.1f the camera is at %v", f.pitch, at)
		}
	}
}

func TestTheCameraGlidesUpAStep(t *testing.T) {
	f := newFixture()
	before := f.Follow(f.world, 0.016).Camera.Position.Y
	f.world.Actors[0].Position.Y = 1
	soon, later := f.Follow(f.world, 0.016).Camera.Position.Y, f.Follow(f.world, 1).Camera.Position.Y
	if soon-before > 0.4 || math.Abs(later-before-1) > 0.01 {
		t.Errorf("the camera went from %v through %v to %v", before, soon, later)
	}
}

func TestWhatIsHeldDecidesWhatIsMarked(t *testing.T) {
	f := newFixture()
	f.Turn(0, -0.6)
	holding := func(id defs.ID) Sight {
		f.world.Actors[0].Held = id
		return f.Follow(f.world, 0)
	}
	if sight := holding(""); sight.Block == nil || *sight.Block != geom.C(0, -1, 2) {
		t.Errorf("an empty hand marks %v", sight.Block)
	}
	if sight := holding("a:club"); sight.Block != nil || sight.Spot != nil {
		t.Errorf("a weapon marks %+v", sight)
	}
	spot := holding("a:crate").Spot
	if spot == nil || !spot.Fits {
		t.Fatalf("the crate's spot is %+v", spot)
	}
	f.tap("r")
	f.Controls()
	f.world.Actors = append(f.world.Actors, entity.Actor{Role: entity.Furniture, Position: spot.Position, Size: geom.V(1, 1, 1)})
	if taken := holding("a:crate").Spot; taken.Fits || taken.Yaw == spot.Yaw {
		t.Errorf("turned and taken, the spot is %+v", taken)
	}
}

func TestAPointToTheLeftAndAboveIsSeenThere(t *testing.T) {
	camera := scene.Camera{FOV: math.Pi / 2}
	if x, y, inFront := Project(camera, geom.V(5, 10, 10)); math.Abs(x+0.25)+math.Abs(y+0.5) > 1e-9 || !inFront {
		t.Errorf("it is at %v, %v", x, y)
	}
	if _, _, inFront := Project(camera, geom.V(0, 0, -1)); inFront {
		t.Error("a point behind is in front")
	}
}
