package server

import (
	"emberbox/engine/combat"
	"emberbox/engine/defs"
	"emberbox/engine/sim"
)

const (
	maxHeldTicks = defs.TickRate / 2
	// A client whose clock or frames are this much too slow is never in debt.
	forgivenShare = 0.1
)

// inputLedger keeps a player's body up with the world. A body waits for late input, so a client that let its input
// trickle could hang in the air, or in the middle of a roll. Once it is half a second behind, it steps without any.
type inputLedger struct {
	last    uint32  // the number of the newest input
	held    float64 // ticks that the body has waited and not made up
	waiting int     // inputs before this step
}

func (l *inputLedger) feed(e *sim.Entity, input sim.Input) {
	if input.Number > l.last {
		l.last = input.Number
		e.Player.Feed(input)
	}
}

func (l *inputLedger) beforeStep(e *sim.Entity) {
	if e == nil {
		return
	}
	switch l.waiting = e.Player.Waiting(); {
	case l.waiting > 0:
	case l.held < maxHeldTicks:
		l.held++
	default:
		aim := e.Aim()
		e.Player.Feed(sim.Input{Number: l.last, Controls: combat.Controls{Yaw: aim.Yaw(), Pitch: aim.Pitch(), Slot: uint8(e.Player.Selected)}})
	}
}

func (l *inputLedger) afterStep(e *sim.Entity) {
	if l.waiting > 0 {
		madeUp := max(0, l.waiting-e.Player.Waiting()-1)
		l.held = max(0, l.held-float64(madeUp)-forgivenShare)
	}
}
