package server_test

import (
	"testing"

	"emberbox/engine/net/client"
	"emberbox/engine/net/protocol"
	"emberbox/engine/net/transport"
	"emberbox/scripting/api"
	"emberbox/scripting/runtime/game/gametest"
)

// entityMeter counts what a client is told of entities.
type entityMeter struct {
	transport.Conn
	news int
}

func (m *entityMeter) Poll() ([]byte, error) {
	data, err := m.Conn.Poll()
	if update, _ := protocol.DecodeUpdate(data, api.Limits()); data != nil && update.Snapshot != nil {
		m.news += len(update.Snapshot.Looks) + len(update.Snapshot.Motions)
	}
	return data, err
}

func TestSleepingBodiesAndTheirRopesSendNothing(t *testing.T) {
	g := gametest.Open(t)
	g.WriteMod(`ember.furniture("box", { loose = true })`)
	g.Rescan()
	meter := &entityMeter{Conn: g.Connect("key")}
	g.Attend(client.NewRemote(meter, "Ada", "", nil, api.Limits()))
	g.Lua(`for i = 0, 11 do ember.connect({ kind = "rope", to = { 5, 9, 5 }, length = 20 }, ember.spawn("extra:box", 4 + i % 4 * 2, 1 + i / 4 * 1.2, 4)) end`)
	g.Ticks(240)
	falling := meter.news
	if g.Ticks(60); falling < 500 || meter.news != falling {
		t.Errorf("%d bytes while they fell, and %d more while they slept", falling, meter.news-falling)
	}
}
