package netbench

import (
	"context"
	"math"
	"math/rand/v2"
	"sync/atomic"
	"time"

	"emberbox/engine/combat"
	"emberbox/engine/defs"
	"emberbox/engine/geom"
	"emberbox/engine/online"
	"emberbox/engine/protocol"
	"emberbox/engine/scene"
	"emberbox/engine/sim"
)

const arenaRadius = 60

// bot is a whole client, less the window.
type bot struct {
	*online.Session
	random  *rand.Rand
	yaw     float64
	reloads atomic.Int64 // new definitions that have reached it
}

// play takes one of the cores for each frame.
func (b *bot) play(ctx context.Context, cores chan struct{}) error {
	frames := time.NewTicker(time.Second / defs.TickRate)
	defer frames.Stop()
	for last := time.Now(); ctx.Err() == nil; {
		<-frames.C
		cores <- struct{}{}
		now, registry := time.Now(), b.Registry
		err := b.Update(now.Sub(last).Seconds(), b.controls)
		if <-cores; err != nil {
			return err
		}
		if last = now; b.Registry != registry {
			b.reloads.Add(1)
		}
		if b.TakeNews(); b.Self().Gait == scene.Dead && b.random.IntN(defs.TickRate/2) == 0 {
			b.Send(protocol.Request{Respawn: true})
		}
	}
	return nil
}

// controls wander about the arena, swinging the club half the time, with a jump or a roll now and then.
func (b *bot) controls() combat.Controls {
	if at := b.Self().Position; at.Flat().Len() > arenaRadius {
		b.yaw = at.Scale(-1).Yaw()
	}
	b.yaw += (b.random.Float64() - 0.5) * 0.2
	c := combat.Controls{Move: geom.Direction(b.yaw, 0), Yaw: b.yaw}
	for i, stack := range b.Screen.Slots[:min(len(b.Screen.Slots), sim.HotbarSlots)] {
		if stack.Item == modID+":club" {
			c.Slot = uint8(i)
		}
	}
	if math.Mod(b.Time, 4) < 2 {
		c.Buttons = combat.Primary
	}
	switch b.random.IntN(5 * defs.TickRate) {
	case 0:
		c.Buttons |= combat.Jump
	case 1:
		c.Buttons |= combat.Roll
	}
	return c
}
