package server_test

import (
	"bytes"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/net/client"
	"emberbox/engine/net/protocol"
	"emberbox/engine/net/transport"
	"emberbox/engine/world/combat"
	"emberbox/engine/world/inventory"
	"emberbox/engine/world/sim"
	"emberbox/scripting/api"
	"emberbox/scripting/runtime/game/gametest"
)

// cheat is a client that sends whatever a test likes.
type cheat struct {
	transport.Conn
	*sim.Entity
	number uint32
}

func newCheat(g *gametest.Game) *cheat {
	c := &cheat{Conn: g.Connect("Mallory")}
	c.send(protocol.Request{Hello: &protocol.Hello{Version: protocol.Version, Name: "Mallory"}})
	g.Ticks(1)
	c.Entity = g.World.Players()[len(g.World.Players())-1]
	return c
}

func (c *cheat) send(request protocol.Request) { _ = c.Send(protocol.Encode(&request)) }

func (c *cheat) input(controls ...combat.Controls) {
	var inputs protocol.Inputs
	for _, each := range controls {
		c.number++
		inputs = append(inputs, combat.Input{Number: c.number, Controls: each})
	}
	c.send(protocol.Request{Inputs: inputs})
}

func refusal(conn transport.Conn) string {
	for {
		data, _ := conn.Poll()
		if data == nil {
			return ""
		}
		if update, err := protocol.DecodeUpdate(data, nil); err == nil && update.Refusal != "" {
			return update.Refusal
		}
	}
}

func TestAttackSpamHitsNoFasterThanAHeldButton(t *testing.T) {
	g := gametest.Open(t)
	honest, c := g.Guest("Ada"), newCheat(g)
	g.World.Teleport(c.Entity, geom.V(20, 0, 0))
	fair, spammed := g.World.Spawn("base:dummy", geom.V(0, 0, 2), 0, ""), g.World.Spawn("base:dummy", geom.V(20, 0, 2), 0, "")
	honest.Controls.Buttons = combat.Primary
	for range 600 {
		c.input(slices.Repeat([]combat.Controls{{Buttons: combat.Primary}, {Buttons: combat.Primary}, {Slot: 5}}, 20)...)
		g.Ticks(1)
	}
	if lost := 10000 - spammed.Life.Health; lost == 0 || spammed.Life.Health < fair.Life.Health-10 {
		t.Errorf("spam left %v, and a held button %v", spammed.Life.Health, fair.Life.Health)
	}
}

func TestInputFasterOrLongerThanRealGoesNoFurther(t *testing.T) {
	g := gametest.Open(t)
	c := newCheat(g)
	for range 600 {
		c.input(slices.Repeat([]combat.Controls{{Move: geom.V(0, 1000, 1e6)}}, 10)...)
		g.Ticks(1)
	}
	if at := c.Position; at.Z < 39 || at.Z > 40.1 || at.Y != 0 {
		t.Errorf("10 s at 4 m/s came to %v", at)
	}
	for range 200 {
		c.input(combat.Controls{Move: geom.V(math.NaN(), 0, math.Inf(1)), Yaw: math.NaN(), Slot: 255, Buttons: 0xffff})
		g.Ticks(1)
	}
	if !c.Position.Finite() || !c.Aim().Finite() {
		t.Errorf("nonsense took the player to %v", c.Position)
	}
}

func TestWithheldInputGivesNeitherFlightNorImmunity(t *testing.T) {
	for _, every := range []int{3, 25, math.MaxInt} {
		g := gametest.Open(t)
		c := newCheat(g)
		g.World.Teleport(c.Entity, geom.V(0, 4, 0))
		c.input(combat.Controls{Buttons: combat.Roll})
		dodging, airborne := 0, 0
		for tick := 1; tick <= 300; tick++ {
			if tick%every == 0 {
				c.input(combat.Controls{})
			}
			if g.Ticks(1); c.Life.Fighter.Dodges(g.World.Loadout(c.Entity)) {
				dodging++
			}
			if !c.OnGround {
				airborne++
			}
		}
		if dodging == 0 || dodging > 70 || airborne > 80 {
			t.Errorf("with an input every %d ticks: %d ticks of dodging and %d in the air", every, dodging, airborne)
		}
	}
}

func TestOnlyBlocksInReachCanBeBroken(t *testing.T) {
	for pitch, want := range map[float64]int{-0.1: 0, -0.8: 1} {
		g := gametest.Open(t)
		c := newCheat(g)
		for range 10 {
			c.input(combat.Controls{Pitch: pitch, Slot: 1, Buttons: combat.Primary})
			g.Ticks(1)
		}
		if got := len(g.World.Terrain.Edited()); got != want {
			t.Errorf("at a pitch of %v, %d chunks were edited", pitch, got)
		}
	}
}

func TestWildRequestsGainNothing(t *testing.T) {
	g := gametest.Open(t)
	c := newCheat(g)
	g.World.Damage(c.Entity, 40, "", nil)
	slots := slices.Clone(c.Slots)
	for _, request := range []protocol.Request{
		{}, {Respawn: true}, {Health: true}, {Have: &protocol.Have{}}, {Hello: &protocol.Hello{Version: protocol.Version, Name: "Twin"}},
		{MoveStack: &protocol.MoveStack{From: -1, To: math.MaxInt}}, {MoveStack: &protocol.MoveStack{From: 0, To: inventory.PlayerSlots}},
		{Choose: &protocol.Choose{Button: math.MinInt}}, {Press: &protocol.Press{Input: "no:such"}},
		{MenuSpawn: &protocol.MenuSpawn{Kind: defs.KindWeapon, ID: "base:sword"}}, {MenuSpawn: &protocol.MenuSpawn{Kind: defs.KindCreature, ID: "base:dummy"}},
	} {
		c.send(request)
	}
	if g.Ticks(4); c.Life.Health != 60 || !slices.Equal(c.Slots, slots) || len(g.World.Entities()) != 1 {
		t.Errorf("health %v, slots %v, entities %v", c.Life.Health, c.Slots, g.World.Entities())
	}
}

func TestBadMessagesAndFloodsDropOnlyTheirSender(t *testing.T) {
	for cause, messages := range map[string][][]byte{
		"malformed":      {{0xff, 0x00}},
		"over the limit": {make([]byte, protocol.MaxRequest+1)},
		"more than 64":   {protocol.Encode(&protocol.Request{Inputs: make(protocol.Inputs, 65)})},
		"more than 512":  {protocol.Encode(&protocol.Request{Tool: &protocol.Tool{Args: make([]string, 5000)}})},
		"too much":       slices.Repeat([][]byte{protocol.Encode(&protocol.Request{})}, 5000),
		"too fast":       slices.Repeat([][]byte{protocol.Encode(&protocol.Request{Chat: strings.Repeat("a", 60_000)})}, 20),
	} {
		g := gametest.Open(t)
		honest, c := g.Guest("Ada"), newCheat(g)
		for _, message := range messages {
			_ = c.Send(bytes.Clone(message))
		}
		g.Ticks(70)
		if got := refusal(c); !strings.Contains(got, cause) || honest.Err != nil || !slices.Equal(honest.Players(), []string{"Ada"}) {
			t.Errorf("got %q, want %q; the other player has %v and sees %v", got, cause, honest.Err, honest.Players())
		}
	}
}

func TestChatIsRationed(t *testing.T) {
	g := gametest.Open(t)
	honest, c := g.Guest("Ada"), newCheat(g)
	g.Ticks(2)
	honest.Chat()
	for range 10 * defs.TickRate {
		c.send(protocol.Request{Chat: "spam"})
		g.Ticks(1)
	}
	if lines := len(honest.Chat()); lines < 16 || lines > 18 {
		t.Errorf("%d lines got through in 10 s", lines)
	}
}

// clogged is a connection whose reader can be made to stall.
type clogged struct {
	transport.Conn
	busy  bool
	err   error
	bytes int
}

func (c *clogged) Busy() bool { return c.busy }

func (c *clogged) Send(message []byte) error {
	c.bytes += len(message)
	return errors.Join(c.err, c.Conn.Send(message))
}

func TestAToastThatAStalledReaderIsOwedIsNotRepeatedToOthers(t *testing.T) {
	g := gametest.Open(t)
	near, far := transport.Pipe()
	conn := &clogged{Conn: far}
	g.Server.Accept(conn, false)
	slow, other := g.Attend(client.New(near, "Slow", api.Limits())), g.Guest("Ada")
	conn.busy = true
	for _, toast := range []string{"Reloaded", ""} {
		g.Server.Announce(protocol.ModStatus{Toast: toast})
		g.Ticks(4)
	}
	conn.busy = false
	g.Ticks(4)
	for _, p := range []*gametest.Player{slow, other} {
		if got := p.TakeEvents().Toasts; !slices.Equal(got, []string{"Reloaded"}) {
			t.Errorf("got the toasts %q", got)
		}
	}
}

func TestAStalledReaderIsSentNothingAndThenCatchesUpOrIsDropped(t *testing.T) {
	g := gametest.Open(t)
	near, far := transport.Pipe()
	conn := &clogged{Conn: far}
	g.Server.Accept(conn, false)
	slow, other := g.Attend(client.New(near, "Slow", api.Limits())), g.Guest("Ada")
	conn.busy, conn.bytes = true, 0
	g.Lua(`ember.set_block(3, 0, 3, "base:stone") ember.spawn("base:dummy", 5, 0, 5)`)
	if g.Ticks(200); conn.bytes != 0 || len(other.Actors()) != 3 {
		t.Errorf("%d bytes were sent, and the other player sees %d", conn.bytes, len(other.Actors()))
	}
	conn.busy = false
	if g.Ticks(4); len(slow.Actors()) != 3 || slow.Terrain.Own().Block(geom.C(3, 0, 3)) == defs.Air {
		t.Errorf("it did not catch up: %v", slow.Err)
	}
	conn.err = transport.ErrStalled
	if g.Ticks(6); !slices.Equal(other.Players(), []string{"Ada"}) {
		t.Errorf("the players are %v", other.Players())
	}
}
