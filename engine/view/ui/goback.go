package ui

import (
	"emberbox/engine/core/defs"
	"emberbox/engine/core/devtools"
	"emberbox/engine/core/input"
	"emberbox/engine/view/ui/canvas"
	"emberbox/engine/view/ui/widget"
)

const ticksBeforeError = defs.TickRate

// failedTick is that of the error which the panel shows in full, or 0 if it has none.
func (p *problemPanel) failedTick() int64 {
	if len(p.errors) == 0 {
		return 0
	}
	return p.errors[0].Tick
}

func (u *UI) canGoBackToError() bool {
	tick := u.problems.failedTick()
	return tick != 0 && u.game.Operator && u.travel.Mode != devtools.NoHistory && tick > u.travel.Oldest
}

func (u *UI) goBackToError() {
	if menu, is := u.top().(*pauseMenu); is {
		u.close(menu)
	}
	t := &u.travel
	u.showTimeline()
	if t.mode() == devtools.Replaying {
		t.do(devtools.Pause)
	}
	t.seek(max(u.problems.failedTick()-ticksBeforeError, t.Oldest))
}

// drawGoBack is the error panel's offer. It is a button for when the mouse is free, and names the key for when it is not.
func (u *UI) drawGoBack(row canvas.Rect) {
	s, key, text := &u.surface, "Shift "+u.keyFor(input.Timeline), "Go back to just before it"
	row.W = min(row.W, s.KeyWidth(key)+s.Width(text, widget.Small)+22)
	s.Button(row, "", u.goBackToError)
	row.CutLeft(6)
	s.Key(&row, key)
	row.CutLeft(6)
	s.Text(row, text, widget.Small.In(widget.Cream))
}
