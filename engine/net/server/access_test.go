package server_test

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/net/client"
	"emberbox/engine/net/protocol"
	"emberbox/engine/world/sim"
	"emberbox/scripting/api"
	"emberbox/scripting/runtime/game/gametest"
)

func knock(g *gametest.Game, fingerprint, name, password string) *gametest.Player {
	return g.Attend(client.NewRemote(g.Connect(fingerprint), name, password, nil, api.Limits()))
}

func refused(t *testing.T, p *gametest.Player, cause string) {
	t.Helper()
	if p.Err == nil || !strings.Contains(p.Err.Error(), cause) {
		t.Errorf("got %v, want %q", p.Err, cause)
	}
}

func TestANameStaysWithItsKeyHoweverItIsDisguised(t *testing.T) {
	g := gametest.Open(t)
	g.Attend(g.Join("Owner"))
	first := g.Guest("Ada Bell")
	first.Close()
	g.Ticks(2)
	for _, name := range []string{
		"Owner", "0wner", "Ada Bell", "ADA BELL", " Ada   Bell ", "AdaBell", "Ada\u00a0Bell", "Ada\u200b Bell\u202e", "Ada Bell\u3164",
		"Ada Bell\ufe0f", "Ada\u2800Bell", "\u0410da B\u0435ll", "\uff21da Bell", "Ada BeII", "Ada Bell:", "Ada Bell\n",
	} {
		t.Run(fmt.Sprintf("%+q", name), func(t *testing.T) { refused(t, knock(g, "another", name, ""), "belongs to someone else") })
	}
	refused(t, knock(g, "another", "\u200b \u3164", ""), "Choose a name")
	refused(t, knock(g, "", "Owner", ""), "needs a key")
	if again := g.Guest("Ada Bell"); again.Welcome.You != first.Welcome.You {
		t.Error("the owner of the name got a new creature")
	}
}

func TestGuessingAPasswordIsSlow(t *testing.T) {
	g := gametest.Open(t)
	g.Access.Password = "swordfish"
	refused(t, knock(g, "a", "Ada", ""), "needs a password")
	for i := range 5 {
		refused(t, knock(g, fmt.Sprint(i), "Ada", "swordfis"), "password is wrong")
	}
	refused(t, knock(g, "a", "Ada", "swordfish"), "Too many attempts")
	g.Ticks(10 * defs.TickRate)
	g.Guest("Ada")
}

func TestAFullServerTakesOnlyOperators(t *testing.T) {
	g := gametest.Open(t)
	g.Access.MaxPlayers, g.Access.Operators = 1, []string{"Op"}
	g.Guest("Ada")
	refused(t, knock(g, "b", "Bea", ""), "full")
	g.Guest("Op")
}

func TestEndlessJoiningIsRationed(t *testing.T) {
	g := gametest.Open(t)
	g.Access.MaxPlayers = 1
	for i := range 17 {
		g.Guest(fmt.Sprint("Guest ", i)).Close()
		g.Ticks(1)
	}
	refused(t, knock(g, "a", "Ada", ""), "Too many joins")
}

func TestSilentAndMismatchedClientsAreSentAway(t *testing.T) {
	g := gametest.Open(t)
	old := g.Connect("a")
	_ = old.Send(protocol.Encode(&protocol.Request{Hello: &protocol.Hello{Version: protocol.Version + 1, Name: "Ada"}}))
	g.Ticks(1)
	silent := g.Connect("a")
	for range 15 {
		g.Connect("a")
	}
	refused(t, knock(g, "a", "Ada", ""), "waiting to join")
	g.Ticks(21 * defs.TickRate)
	if a, b := refusal(old), refusal(silent); !strings.Contains(a, "same version") || !strings.Contains(b, "within 20 seconds") {
		t.Errorf("got %q and %q", a, b)
	}
	g.Guest("Ada")
}

func TestOnlyOperatorsGetToolsAndTheSpawnMenu(t *testing.T) {
	g := gametest.Open(t)
	g.Access.Operators = []string{"Op"}
	g.Server.Tools = func(player *sim.Entity, name string, args []string) ([]byte, error) {
		if name != "echo" {
			return nil, errors.New("no such tool")
		}
		return fmt.Append(nil, player.Label, args), nil
	}
	for name, want := range map[string][]protocol.ToolReply{
		"Op":  {{Serial: 1, Data: []byte("Op[a b]")}, {Serial: 2, Error: "no such tool"}},
		"Ada": {{Serial: 1, Error: "only operators may use the server's tools"}, {Serial: 2, Error: "only operators may use the server's tools"}},
	} {
		p := g.Guest(name)
		before := len(g.World.Entities())
		p.AskTool("echo", "a", "b")
		p.AskTool("other")
		p.Send(protocol.Request{MenuSpawn: &protocol.MenuSpawn{Kind: defs.KindCreature, ID: "base:dummy"}})
		g.Ticks(2)
		conjured := len(g.World.Entities()) > before
		if got := p.TakeEvents().Tools; !reflect.DeepEqual(got, want) || conjured != (name == "Op") || p.Welcome.Operator != conjured {
			t.Errorf("%s got %+v, and conjured: %t", name, got, conjured)
		}
		p.AskTool("echo", strings.Repeat("a", protocol.MaxRequest))
		if g.Ticks(2); p.Err != nil || !strings.Contains(p.TakeEvents().Tools[0].Error, "over the limit") {
			t.Errorf("too long a question gave %v", p.Err)
		}
	}
}

func TestEveryoneHearsOfJoinsChatAndLeavesAsPlainText(t *testing.T) {
	g, log := gametest.Open(t), &strings.Builder{}
	ada := g.Guest("Ada")
	ada.Chat()
	g.Access.Log = log
	bea := knock(g, "f00d", "Bea\x1b", "")
	g.World.Teleport(g.Entity(bea), geom.V(5000, 0, 0))
	bea.Send(protocol.Request{Chat: "hi\nAda: \x1b[2Jbye"})
	if g.Ticks(30); !slices.Equal(ada.Players(), []string{"Ada", "Bea"}) || len(ada.Actors()) != 1 {
		t.Errorf("the list has %v, and %d are in sight", ada.Players(), len(ada.Actors()))
	}
	bea.Close()
	g.Ticks(4)
	if got := ada.Chat(); !slices.Equal(got, []string{"Bea joined", "Bea: hi Ada: [2Jbye", "Bea left"}) || len(ada.Players()) != 1 {
		t.Errorf("the chat has %q", got)
	}
	const want = `joined: "Bea" from 127.0.0.1, fingerprint f00d, operator false
chat: "Bea": hi Ada: [2Jbye
left: "Bea": the connection is closed
`
	if log.String() != want {
		t.Errorf("the log has %q", log)
	}
}

func TestAKickedGuestIsToldWhyAndMayComeBack(t *testing.T) {
	g := gametest.Open(t)
	ada, bea := g.Guest("Ada"), g.Guest("Bea")
	g.Ticks(4)
	ada.Chat()
	bea.Send(protocol.Request{Chat: "a last word"})
	g.Lua(`ember.players()[2]:kick("no\27 digging")`)
	g.Ticks(4)
	if chat := ada.Chat(); fmt.Sprint(bea.Err) != "You were kicked: no digging" || !slices.Equal(chat, []string{"Bea left"}) {
		t.Errorf("Bea got %v, and Ada heard %q", bea.Err, chat)
	}
	bea = g.Guest("Bea")
	if g.Ticks(4); bea.Err != nil || len(ada.Players()) != 2 {
		t.Errorf("Bea got %v, and Ada sees %v", bea.Err, ada.Players())
	}
}

func TestAJoinHandlerTurnsAGuestAwayUnseenButNeverTheOwner(t *testing.T) {
	g := gametest.Open(t)
	ada := g.Guest("Ada")
	g.Ticks(4)
	ada.Chat()
	g.Lua(`ember.on("join", function(player) player:kick() end)`)
	bea := knock(g, "f00d", "Bea", "")
	g.Ticks(4)
	if chat := ada.Chat(); fmt.Sprint(bea.Err) != "You were kicked." || bea.Registry != nil || len(chat) > 0 || len(g.World.Players()) != 1 {
		t.Errorf("Bea got %v, Ada heard %q, and the players are %v", bea.Err, chat, g.World.Players())
	}
	owner := g.Attend(g.Join("Own"))
	g.Ticks(4)
	if chat := owner.Chat(); owner.Err != nil || !slices.Equal(chat, []string{"You were kicked. (As the world's owner, you stay.)"}) {
		t.Errorf("the owner got %v and heard %q", owner.Err, chat)
	}
}

func TestAnExchangeAnswersPlayersWhileNoTimePasses(t *testing.T) {
	g := gametest.Open(t)
	p := &gametest.Player{Client: g.Join("Ada")}
	p.Send(protocol.Request{Chat: "hi"})
	g.Server.Exchange()
	if p.Frame(0); !p.Ready() || p.Paused || g.World.Tick != 0 || !slices.Equal(p.Chat(), []string{"Ada: hi"}) {
		t.Errorf("ready %t, paused %t, tick %d: %v", p.Ready(), p.Paused, g.World.Tick, p.Err)
	}
}

func TestTheSameKeyTakesOverItsOldConnectionAtOnceEvenOnAFullServer(t *testing.T) {
	g := gametest.Open(t)
	g.Access.MaxPlayers = 1
	g.Lua(`events = "" ember.on("join", function() events = events .. "+" end) ember.on("leave", function() events = events .. "-" end)`)
	crashed := g.Guest("Ada")
	again := g.Guest("Ada")
	g.Ticks(4)
	g.Lua(`assert(events == "+-+" and #ember.players() == 1, events)`)
	if crashed.Err == nil || !strings.Contains(crashed.Err.Error(), "somewhere else") || again.Err != nil || again.Welcome.You != crashed.Welcome.You {
		t.Errorf("the old connection has %v, and the new %v", crashed.Err, again.Err)
	}
}
