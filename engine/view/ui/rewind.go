package ui

import (
	"emberbox/engine/core/defs"
	"emberbox/engine/core/devtools"
	"emberbox/engine/core/input"
)

const (
	rewindSpeed = 3
	// A longer frame is a stall, which must not cost the player seconds that they meant to keep.
	longestRewindFrame = 0.25
)

// rewind is the key that runs time backward, while it is held.
type rewind struct {
	key     input.Key
	goal    float64 // a tick
	playsOn bool    // at the release
}

func (u *UI) rewinding() bool { return u.travel.rewind.key != "" }

func (u *UI) startRewind(key input.Key) {
	t := &u.travel
	if u.rewinding() {
		return
	}
	t.rewind = rewind{key: key, goal: float64(u.playhead() - rewindSpeed), playsOn: !isOpen[*timeline](u)}
	if t.mode() == devtools.Replaying {
		t.rewind.playsOn = !u.game.Paused
		t.do(devtools.Pause)
	}
	t.seek(max(int64(t.rewind.goal), t.Oldest))
}

func (u *UI) holdRewind(seconds float64) {
	if !u.rewinding() {
		return
	}
	t, was := &u.travel, int64(u.travel.rewind.goal)
	t.rewind.goal = max(t.rewind.goal-rewindSpeed*defs.TickRate*min(seconds, longestRewindFrame), float64(t.Oldest))
	if goal := int64(t.rewind.goal); goal < was {
		t.seek(goal)
	}
}

func (u *UI) stopRewind() {
	t := &u.travel
	if t.rewind.playsOn && !isOpen[*timeline](u) {
		t.do(devtools.Resume)
	}
	t.rewind = rewind{}
}
