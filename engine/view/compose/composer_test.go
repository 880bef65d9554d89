package compose

import (
	"math"
	"testing"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/display"
	"emberbox/engine/core/entity"
	"emberbox/engine/core/geom"
	"emberbox/engine/view/scene"
	"emberbox/engine/world/voxel"
)

func TestWeaponIsGrippedAtTheHandAtItsOwnSize(t *testing.T) {
	th, actor := newTheatre(), knight()
	actor.Position, actor.Yaw = geom.V(1e6, 0, 0), math.Pi/2
	th.play(actor)
	sword, hand := th.Figures[1], geom.V(1e6, 1, 0.6)
	grip, tip, edge := drawnAt(sword, 0, 0, 0), drawnAt(sword, 0, 20, 0), drawnAt(sword, 0, 0, 20)
	if !near(grip, hand) || !near(tip, hand.Add(geom.V(1, 0, 0))) || !near(edge, hand.Up(-1)) {
		t.Errorf("grip %v, tip %v, edge %v", grip, tip, edge)
	}
	if !near(th.Sources[0].Position, tip) || !near(th.Lights[0].Position, tip) {
		t.Errorf("the flame is at %v and its light at %v", th.Sources[0].Position, th.Lights[0].Position)
	}
}

func TestOtherThingsAreShrunkToFitAHand(t *testing.T) {
	th, actor := newTheatre(), knight()
	actor.Held = "t:stone"
	if th.play(actor); !near(extent(th.Figures[1]).Size(), geom.V(0.3, 0.3, 0.3)) {
		t.Errorf("size %v", extent(th.Figures[1]).Size())
	}
}

func TestOnlyTheFlameOfAShrunkenThingIsSmall(t *testing.T) {
	th, actor := newTheatre(), knight()
	if th.play(actor); th.Sources[0].Small {
		t.Error("the flame of a sword at its own size is small")
	}
	sword := th.Registry.Weapon(actor.Held)
	th = newTheatre()
	th.Registry.Add("t:torch", &defs.Item{Thing: sword.Thing})
	actor.Held = "t:torch"
	if th.play(actor); !th.Sources[0].Small {
		t.Error("the flame of a torch in the hand is as large as that of a placed one")
	}
}

func TestAttachmentsKeepTheirKeysAndTrails(t *testing.T) {
	th, actor := newTheatre(), knight()
	hum := th.play(actor)[0]
	flame := th.Sources[0]
	actor.Position.X, actor.Statuses = 0.1, []defs.ID{"t:burning", "t:gone"}
	actor.Attachments = []defs.Attachment{{Emitter: "t:fire", Bone: "hand", Offset: geom.V(0, 0.5, 0)}}
	plays := th.play(actor)
	extra, status, again := th.Sources[0], th.Sources[1], th.Sources[2]
	if again.Key != flame.Key || again.Previous != flame.Position || hum.Loop == 0 || plays[0].Loop != hum.Loop {
		t.Errorf("%+v became %+v", flame, again)
	}
	if extra.Key == status.Key || status.Key == again.Key || extra.Previous != extra.Position || !near(extra.Position, geom.V(-0.5, 2, 0)) {
		t.Errorf("got %+v and %+v", extra, status)
	}
	actor.Position.X = 50
	if th.play(actor); th.Sources[0].Previous != th.Sources[0].Position {
		t.Error("a teleport left a trail")
	}
}

func TestPlaceholderFillsTheActorsBox(t *testing.T) {
	size := geom.V(1, 3, 2)
	for id, want := range map[defs.ID]*defs.Model{"t:dummy": mannequin(), "t:lost": checker(), "t:gone": checker()} {
		th := newTheatre()
		th.play(entity.Actor{Def: id, Size: size})
		if f := th.Figures[0]; f.Model != want || !near(extent(f).Size(), size) || extent(f).Min.Y != 0 || f.Tint != white {
			t.Errorf("%s fills %v", id, extent(f))
		}
	}
	for _, id := range []defs.ID{"t:bench", "t:gone"} {
		th, turned := newTheatre(), geom.V(1, 0.5, 2)
		if th.play(entity.Actor{Role: entity.Furniture, Def: id, Size: turned, Yaw: math.Pi / 2}); !near(extent(th.Figures[0]).Size(), turned) {
			t.Errorf("%s, turned, fills %v", id, extent(th.Figures[0]))
		}
	}
}

func TestProjectilePointsAlongItsFlightEvenAfterItStops(t *testing.T) {
	th := newTheatre()
	for _, velocity := range []geom.Vec3{{X: 3, Y: 4}, {}} {
		th.play(entity.Actor{Role: entity.Projectile, Def: "t:dart", Size: geom.V(1, 1, 1), Velocity: velocity})
		middle, ahead := drawnAt(th.Figures[0], 0, 10, 0), drawnAt(th.Figures[0], 0, 10, 20)
		if !near(middle, geom.V(0, 0.5, 0)) || !near(ahead.Sub(middle), geom.V(0.6, 0.8, 0)) {
			t.Errorf("from %v to %v", middle, ahead)
		}
	}
}

func TestPickupIsSmallAndMovesAboveTheGround(t *testing.T) {
	th, pickup := newTheatre(), entity.Actor{Role: entity.Pickup, Def: "t:stone"}
	th.play(pickup)
	before := extent(th.Figures[0])
	th.Time += 0.2
	th.play(pickup)
	if b := extent(th.Figures[0]); b.Size().Y > 0.46 || b.Min.Y <= 0 || b.Min.Y == before.Min.Y || b.Min.X == before.Min.X {
		t.Errorf("%v became %v", before, b)
	}
}

func TestFigureGlidesUpAStepButNotAfterATeleport(t *testing.T) {
	th, actor := newTheatre(), knight()
	th.play(actor)
	actor.Position.Y = 1
	if th.play(actor); th.Figures[0].Origin.Y > 0.3 {
		t.Errorf("it jumped to %v", th.Figures[0].Origin.Y)
	}
	for range 30 {
		th.play(actor)
	}
	if th.Figures[0].Origin.Y < 0.99 {
		t.Errorf("it stayed at %v", th.Figures[0].Origin.Y)
	}
	actor.Position = geom.V(40, 2, 0)
	if th.play(actor); th.Figures[0].Origin != actor.Position {
		t.Errorf("after a teleport it is at %v", th.Figures[0].Origin)
	}
}

func TestBeamEndsAtItsRangeOrTheFirstSolidBlock(t *testing.T) {
	th, actor := newTheatre(), knight()
	th.Terrain = voxel.NewWorld(th.Registry, 1, true)
	actor.Stage, actor.Held = defs.Action, ""
	actor.Ability = &defs.Ability{Kind: defs.Beam, Strike: defs.Strike{Range: 10}, ActionEffect: defs.Effect{Emitter: "t:puff"}}
	for _, want := range []float64{10, 6} {
		th.play(actor)
		if end := th.Sources[len(th.Sources)-1]; !near(end.Position, geom.V(0, 1.8, want)) || end.Def.Rate == 0 {
			t.Errorf("it ends at %v, want %v", end.Position, want)
		}
		th.Terrain.Set(geom.C(0, 1, 6), th.Registry.BlockIDs["t:stone"])
		th.Terrain.Commit()
	}
}

func TestCuesAndPlacedEmittersBecomeParticlesAndSound(t *testing.T) {
	th, at := newTheatre(), geom.V(1, 2, 3)
	plays := th.Compose(&th.Scene, []entity.Actor{{Role: entity.Emitter, Def: "t:fire", Position: at}, {Role: entity.Emitter, Def: "t:gone"}},
		[]display.Cue{{Effect: defs.Effect{Emitter: "t:fire", Sound: "t:hum"}, Position: at}, {Effect: defs.Effect{Emitter: "t:gone"}}}, 0)
	if len(th.Sources) != 1 || len(th.Figures) != 0 || len(th.Bursts) != 1 || th.Bursts[0].Count != 7 || plays[0].Position != at || plays[0].Loop != 0 {
		t.Errorf("got %+v and %+v", th.Scene, plays)
	}
}

func TestFirstPersonShowsOnlyTheWeaponAndSwingsIt(t *testing.T) {
	th, actor := newTheatre(), knight()
	th.eyes, th.Camera.Position, th.Camera.Yaw, th.Camera.Pitch = actor.Key, geom.V(0, 1.8, 0), 2, 0.5
	th.play(actor)
	if th.Figures[0].Layer != scene.ShadowOnly || th.Figures[1].Layer != scene.ShadowOnly || th.Figures[2].Layer != scene.InHand || len(th.Lights) != 1 {
		t.Fatalf("got %+v", th.Figures)
	}
	if x, y := onScreen(th.Camera, 16.0/9, drawnAt(th.Figures[2], 0, 0, 0)); x < 0.3 || x > 1 || y > -0.5 || y < -1 {
		t.Errorf("the grip is at %v, %v", x, y)
	}
	actor.Ability, actor.Stage, actor.Progress = &defs.Ability{Kind: defs.Melee}, defs.Action, 1
	for range 10 {
		th.play(actor)
	}
	if x, _ := onScreen(th.Camera, 16.0/9, drawnAt(th.Figures[2], 0, 20, 0)); x > 0 {
		t.Errorf("the slash ends at %v, short of the left", x)
	}
}

func TestAnEmptyHandShowsWithoutItsBodyAndPunchesTowardTheCrosshair(t *testing.T) {
	th, actor := newTheatre(), knight()
	th.eyes, th.Camera.Position, th.Camera.Yaw, actor.Held = actor.Key, geom.V(0, 1.8, 0), 2, ""
	fist := func() (x, y float64) {
		for range 10 {
			th.play(actor)
		}
		arm := th.Figures[len(th.Figures)-1]
		if arm.Layer != scene.InHand || arm.Parts[0].Det() != 0 {
			t.Fatalf("the last figure is %+v", arm)
		}
		arm.Parts = arm.Parts[1:]
		return onScreen(th.Camera, 16.0/9, drawnAt(arm, -3, 5, 0))
	}
	restX, restY := fist()
	actor.Ability, actor.Stage, actor.Progress = &defs.Ability{Kind: defs.Melee}, defs.Action, 1
	if x, y := fist(); restX > 1 || restY < -1 || x < 0 || x > restX/2 || y > 0 || y < restY/2 {
		t.Errorf("the fist goes from %.2f, %.2f to %.2f, %.2f", restX, restY, x, y)
	}
}

func TestReloadShowsAtOnceAndGoneActorsAreForgotten(t *testing.T) {
	th := newTheatre()
	th.play(knight())
	th.Registry = registry()
	th.Registry.Creature("t:knight").Scale = 5
	if th.play(knight()); math.Abs(extent(th.Figures[0]).Size().Y-5) > 1e-4 {
		t.Errorf("size %v", extent(th.Figures[0]).Size())
	}
	if th.play(); len(th.states)+len(th.now)+len(th.Figures) != 0 {
		t.Error("the actor is remembered")
	}
}

func crowd() []entity.Actor {
	actors := make([]entity.Actor, 500)
	for i := range actors {
		actors[i] = knight()
		actors[i].Key, actors[i].Velocity.Z = uint64(i+1), 4
	}
	return actors
}

func TestSteadyFrameAllocatesNothing(t *testing.T) {
	th, actors := newTheatre(), crowd()
	th.play(actors...)
	if allocations := testing.AllocsPerRun(5, func() { th.play(actors...) }); allocations != 0 {
		t.Errorf("%v allocations a frame", allocations)
	}
}

func BenchmarkComposeCrowd(b *testing.B) {
	th, actors := newTheatre(), crowd()
	for b.Loop() {
		th.play(actors...)
	}
}

func TestEveryThingHasAnIconThatIsMadeOnce(t *testing.T) {
	r, seen := registry(), map[defs.Hash]bool{{}: true}
	for _, id := range []defs.ID{"t:sword", "t:red", "t:stone", "t:dummy", "t:bench", "t:gone"} {
		icon := Icon(r, id)
		if seen[icon.Hash] || Icon(r, id) != icon {
			t.Errorf("%s has no icon of its own", id)
		}
		seen[icon.Hash] = true
	}
	if red := Icon(r, "t:red").Palette[0].Color; red != (defs.Color{R: 200, A: 255}) || r.Model("t:sword").Palette[0].Color.G != 100 {
		t.Errorf("tinted to %v", red)
	}
}

func TestAFlameLeavesNoStreakAcrossAJump(t *testing.T) {
	stage, actor := newTheatre(), knight()
	stage.play(actor)
	actor.Position.X, stage.Jumped = 9, true
	if stage.play(actor); stage.Sources[0].Previous != stage.Sources[0].Position {
		t.Errorf("the flame comes from %v", stage.Sources[0].Previous)
	}
}

func TestFurnitureIsARoofAndACreatureIsNot(t *testing.T) {
	stage := newTheatre()
	bench := entity.Actor{Key: 9, Role: entity.Furniture, Def: "t:bench", Position: geom.V(4, 3, 0), Size: geom.V(2, 0.5, 1), Alpha: 1}
	stage.play(knight(), bench)
	stage.play(knight(), bench)
	if got := stage.out.Roofs; len(got) != 1 || got[0].Max != geom.V(5, 3.5, 0.5) {
		t.Errorf("the roofs are %v", got)
	}
}
