package client_test

import (
	"math"
	"slices"
	"testing"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/display"
	"emberbox/engine/core/entity"
	"emberbox/engine/core/geom"
	"emberbox/engine/net/client"
	"emberbox/engine/net/protocol"
	"emberbox/engine/net/transport"
	"emberbox/engine/world/combat"
	"emberbox/engine/world/physics"
	"emberbox/engine/world/voxel"
	"emberbox/scripting/api"
	"emberbox/scripting/runtime/game/gametest"
)

const ada, dummy = entity.Handle(1<<32 | 1), entity.Handle(1<<32 | 2)

// places says where each entity is.
type places map[entity.Handle]geom.Vec3

// puppetServer tells a client whatever a test likes.
type puppetServer struct {
	*client.Client
	t        *testing.T
	far      transport.Conn
	registry *defs.Registry
	self     protocol.Self
	selves   protocol.SelfStream
	sent     map[entity.Handle]protocol.Motion
}

func newPuppetServer(t *testing.T, you entity.Handle) *puppetServer {
	near, far := transport.Pipe()
	s := &puppetServer{
		Client: client.New(near, "Ada", api.Limits()), t: t, far: far, registry: gametest.Open(t).World.Registry,
		self: protocol.Self{Speed: 1, Pace: 1}, sent: map[entity.Handle]protocol.Motion{},
	}
	s.tell(protocol.Update{Welcome: &protocol.Welcome{You: you, Flat: true, Range: 1000}})
	s.define(s.registry)
	return s
}

func (s *puppetServer) tell(update protocol.Update) { _ = s.far.Send(protocol.Encode(&update)) }

func (s *puppetServer) define(registry *defs.Registry) {
	for _, message := range definitions(registry) {
		_ = s.far.Send(message)
	}
}

func (s *puppetServer) snapshot(tick int64, at places) *protocol.Snapshot {
	s.self.Body.Position = at[ada]
	snapshot, last := &protocol.Snapshot{Tick: tick, Self: s.selves.Encode(&s.self)}, 0
	for _, handle := range []entity.Handle{ada, dummy} {
		if _, there := at[handle]; !there {
			continue
		}
		from, known := s.sent[handle]
		if !known {
			snapshot.Looks = append(snapshot.Looks, protocol.Look{Handle: handle, Def: "base:player", Held: "base:sword", Player: handle == ada})
		}
		to := protocol.NewMotion(&physics.Body{Position: at[handle]}, 0, 0, entity.Grounded)
		snapshot.Motions.Add(handle.Index()-last, &from, &to)
		s.sent[handle], last = to, handle.Index()
	}
	return snapshot
}

func (s *puppetServer) show(tick int64, at places) {
	s.tell(protocol.Update{Snapshot: s.snapshot(tick, at)})
}

func (s *puppetServer) jump(you entity.Handle, tick int64, at places) {
	clear(s.sent)
	s.tell(protocol.Update{Jump: &protocol.Jump{You: you}, Snapshot: s.snapshot(tick, at)})
}

// frames has the player walk along +X, and gives the inputs that the server gets.
func (s *puppetServer) frames(count int) (inputs []combat.Input) {
	s.t.Helper()
	for range count {
		if err := s.Update(defs.TickSeconds, func() combat.Controls { return combat.Controls{Move: geom.V(1, 0, 0)} }); err != nil {
			s.t.Fatal(err)
		}
	}
	for data, _ := s.far.Poll(); data != nil; data, _ = s.far.Poll() {
		request, err := protocol.DecodeRequest(data)
		if err != nil {
			s.t.Fatal(err)
		}
		inputs = append(inputs, request.Inputs...)
	}
	return inputs
}

func TestAJumpLeavesNothingOfTheFutureButWhatWasSaid(t *testing.T) {
	s := newPuppetServer(t, ada)
	s.show(600, places{ada: {}, dummy: {Z: 5}})
	before := s.frames(30)
	death := s.snapshot(630, places{ada: {}})
	death.Gone, death.Cues = []entity.Handle{dummy}, []protocol.Cue{{Emitter: "base:swoosh"}}
	death.Notices = []protocol.Notice{{Kind: display.Hurt, About: ada, Amount: 3}, {Kind: display.Died, About: dummy}, {Kind: display.Said, Text: "ow"}}
	s.tell(protocol.Update{Snapshot: death})
	s.jump(ada, 30, places{ada: {X: -2}})
	if inputs := s.frames(1); len(inputs) > 0 {
		t.Errorf("%d inputs went out before the view could be turned", len(inputs))
	}
	events, actors := s.TakeEvents(), s.Actors()
	if !events.Jumped || events.Skipped != -10 || len(events.Cues) > 0 || len(events.Notices) != 1 || events.Notices[0].Text != "ow" {
		t.Errorf("the events are %+v", events)
	}
	if len(actors) != 1 || actors[0].Position != geom.V(-2, 0, 0) || actors[0].Flash > 0 || s.Tick() != 30 {
		t.Errorf("at tick %d the actors are %+v", s.Tick(), actors)
	}
	if after := s.frames(1); len(after) != 1 || after[0].Number != before[len(before)-1].Number+1 {
		t.Errorf("after %d inputs come %+v", len(before), after)
	}
}

func TestADrivenPlayerSendsNothingAndIsShownAsRecordedUntilControlComesBack(t *testing.T) {
	s := newPuppetServer(t, ada)
	s.show(600, places{ada: {}})
	s.frames(5)
	s.self.Driven = &protocol.Aim{Yaw: 3, Slot: 4}
	s.jump(ada, 0, places{ada: {}})
	s.frames(2)
	// The recording walks along -Z, and turns through the seam of the angles.
	walk := func(tick int64) {
		s.show(tick, places{ada: {Z: -float64(tick) / 16}})
	}
	for tick := int64(2); tick < 60; tick += 2 {
		s.self.Driven.Yaw = geom.Turn(0, 3+float64(tick)/100)
		walk(tick)
		for range 2 {
			was, aimed := s.Self().Position, s.Driven().Yaw
			inputs := s.frames(1)
			moved, turned := s.Self().Position.Sub(was), geom.Turn(aimed, s.Driven().Yaw)
			if len(inputs) > 0 || tick > 6 && (moved.Dist(geom.V(0, 0, -1.0/16)) > 0.02 || math.Abs(turned-0.01) > 0.003) {
				t.Fatalf("at tick %d the player moved by %v, turned by %v and sent %d inputs", tick, moved, turned, len(inputs))
			}
		}
	}
	was := s.Self()
	if was.Held != "base:sword" || s.Driven().Slot != 4 {
		t.Errorf("the player holds %q in slot %d", was.Held, s.Driven().Slot)
	}
	s.self.Driven = nil
	walk(60)
	if s.frames(1); s.Driven() != nil || s.Self().Position.Dist(was.Position) > 0.01 {
		t.Errorf("control came back with a leap from %v to %v", was.Position, s.Self().Position)
	}
	if inputs := s.frames(30); len(inputs) != 30 || s.Self().Position.X < 1 {
		t.Errorf("%d inputs took the player to %v", len(inputs), s.Self().Position)
	}
}

func TestAViewerMayHaveNobodyToFollow(t *testing.T) {
	s := newPuppetServer(t, 0)
	s.self.Driven = &protocol.Aim{}
	s.show(0, places{dummy: {Z: 5}})
	s.frames(1)
	keys := func() (keys []entity.Handle) {
		for _, actor := range s.Actors() {
			keys = append(keys, entity.Handle(actor.Key))
		}
		return keys
	}
	if !s.Ready() || !slices.Equal(keys(), []entity.Handle{0, dummy}) {
		t.Fatalf("the actors are %v", keys())
	}
	s.jump(ada, 50, places{ada: {}, dummy: {Z: 5}})
	if s.frames(1); !slices.Equal(keys(), []entity.Handle{ada, dummy}) {
		t.Errorf("with somebody to follow, the actors are %v", keys())
	}
	s.self.Driven = nil
	s.jump(ada, 10, places{})
	if inputs := s.frames(5); !s.Ready() || s.Driven() == nil || len(inputs) > 0 || !slices.Equal(keys(), []entity.Handle{0}) {
		t.Errorf("with a body that the server left out, %d inputs went and the actors are %v", len(inputs), keys())
	}
}

func TestJumpsInAPauseLetNoTimePass(t *testing.T) {
	s := newPuppetServer(t, ada)
	s.self.Paused, s.self.Driven = true, &protocol.Aim{}
	for _, tick := range []int64{600, 300, 301, 500} {
		s.jump(ada, tick, places{ada: {X: float64(tick)}})
		if s.frames(1); s.Time != 0 || s.Self().Position.X != float64(tick) {
			t.Errorf("at tick %d, %v seconds have passed and the player is at %v", tick, s.Time, s.Self().Position)
		}
	}
}

func TestBlocksWhoseDefinitionIsRewoundAreAirUntilTheirChunkComesWhole(t *testing.T) {
	s, cell := newPuppetServer(t, ada), geom.C(1, 0, 0)
	later := s.registry.Clone()
	glass := later.AddBlock(&defs.Block{Thing: defs.Thing{Meta: defs.Meta{ID: "extra:glass"}}, Solid: true})
	index := voxel.Index(cell)
	s.define(later)
	s.tell(protocol.Update{Edits: protocol.Edits{{Pos: voxel.ChunkOf(cell), Runs: voxel.Edits{{First: index, Last: index, Block: glass}}}}})
	s.show(600, places{ada: {}})
	s.frames(1)
	s.define(s.registry)
	if s.frames(30); s.Terrain.Own().Def(cell).ID != defs.AirID {
		t.Errorf("the block is %q", s.Terrain.Own().Def(cell).ID)
	}
	s.tell(protocol.Update{Edits: protocol.Edits{{Pos: voxel.ChunkOf(cell), Whole: true}}})
	if s.frames(1); s.Terrain.Own().Block(cell) != defs.Air {
		t.Error("the edit outlived its chunk")
	}
}

func TestAFastWorldIsShownEvenlyAndItsInputsFitTheRequests(t *testing.T) {
	for _, speed := range []float64{4, protocol.MaxTimeScale} {
		s := newPuppetServer(t, ada)
		s.self.Speed = speed
		for round := range int64(120) {
			s.show(round*protocol.SnapshotTicks*int64(speed), places{ada: {}, dummy: {Z: float64(round)}})
			for range protocol.SnapshotTicks {
				var was geom.Vec3
				if s.Ready() {
					was = s.Actors()[1].Position
				}
				inputs := s.frames(1)
				if moved := s.Actors()[1].Position.Dist(was); round > 60 && math.Abs(moved-0.5) > 0.11 {
					t.Fatalf("at speed %v, a frame moved the walker by %v", speed, moved)
				}
				if len(inputs) > 0 {
					s.self.Input = inputs[len(inputs)-1].Number
				}
			}
		}
		if float64(s.self.Input) < 120*speed {
			t.Errorf("at speed %v, %d inputs were sent in four seconds", speed, s.self.Input)
		}
	}
}

func TestManyStepsInAPauseAreShownAtOnce(t *testing.T) {
	s := newPuppetServer(t, ada)
	s.self.Paused = true
	s.show(0, places{ada: {}, dummy: {Z: 5}})
	s.frames(2)
	s.show(3600, places{ada: {}, dummy: {Z: 90}})
	if inputs := s.frames(defs.TickRate); len(inputs) > defs.TickRate/2 || s.Actors()[1].Position.Z != 90 {
		t.Errorf("%d inputs were sent, and the walker is at %v", len(inputs), s.Actors()[1].Position)
	}
}
