package game_test

import (
	"fmt"
	"strings"
	"testing"

	"emberbox/engine/net/client"
	"emberbox/engine/net/protocol"
	"emberbox/engine/net/server"
	"emberbox/engine/net/transport"
	"emberbox/scripting/api"
	"emberbox/scripting/runtime/game/gametest"
)

// The players of Lua tests are all the world's owner, so what the real base game does with a guest is tested here.
func TestAGuestIsShownNoOperatorsCommandsAndCanBeKicked(t *testing.T) {
	b := prepare(t, nil)
	b.config.Sources.ContentDir = "../../../content"
	owner := b.open().Join("Ada")
	near, far := transport.Pipe()
	b.Server.Admit(far, &server.Access{}, server.Guest{Fingerprint: "f00d"})
	guest := &gametest.Player{Client: client.New(near, "Bea", api.Limits())}
	guest.Send(protocol.Request{Chat: "/help"})
	guest.Send(protocol.Request{Chat: "/kick Ada"})
	var chat string
	for range 30 {
		b.run(1)
		guest.Frame(0)
		chat += strings.Join(guest.Chat(), "\n")
	}
	if !strings.Contains(chat, "/spawn - ") || strings.Contains(chat, "/heal - ") || !strings.Contains(chat, "Only operators may use /kick.") {
		t.Errorf("the guest was told:\n%s", chat)
	}
	owner.Send(protocol.Request{Chat: "/kick bea Too loud."})
	b.run(2).healthy()
	if guest.Frame(0); fmt.Sprint(guest.Err) != "You were kicked: Too loud." {
		t.Errorf("the guest got %v", guest.Err)
	}
}
