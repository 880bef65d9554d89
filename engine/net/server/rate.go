package server

import "emberbox/engine/core/defs"

// rate is a limit that may be overrun for a while.
type rate struct{ perSecond, burst float64 }

// What a guest may do. docs/hosting.md lists these.
var (
	trafficRate = rate{300, 1500} // a message counts 1, and 1 more for each trafficBytes; over it is a flood
	requestRate = rate{30, 120}   // anything but input
	chatRate    = rate{1, 8}
	guessRate   = rate{0.1, 5} // wrong passwords from one address
)

// What a guest is sent of things far away.
var (
	farCueRate  = rate{30, 120}
	farHurtRate = rate{15, 60}
)

const trafficBytes = 256

// meter measures use against a rate. It counts time in ticks, so that it needs no clock. The zero value is unused.
type meter struct {
	used float64
	tick int64
}

func (m *meter) drain(r rate, tick int64) {
	m.used, m.tick = max(0, m.used-float64(tick-m.tick)*r.perSecond/defs.TickRate), tick
}

func (m *meter) hasRoom(r rate, tick int64, cost float64) bool {
	m.drain(r, tick)
	return m.used+cost <= r.burst
}

func (m *meter) take(r rate, tick int64, cost float64) bool {
	room := m.hasRoom(r, tick, cost)
	if room {
		m.used += cost
	}
	return room
}
