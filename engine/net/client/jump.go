package client

import (
	"slices"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/display"
	"emberbox/engine/core/entity"
)

// jump forgets all that belongs to the tick that the world has left. What was said stays said.
func (c *Client) jump(you entity.Handle, tick int64) {
	c.events.Jumped = true
	c.events.Skipped += float64(tick-c.clock.newest) * defs.TickSeconds
	c.events.Cues = nil
	c.events.Notices = slices.DeleteFunc(c.events.Notices, func(n display.Notice) bool { return n.Kind != display.Said })
	c.Welcome.You, c.replicas, c.aims = you, newReplicas(), nil
	c.self.restart()
	c.clock.jump(tick, c.Paused)
}
