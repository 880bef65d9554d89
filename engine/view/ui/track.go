package ui

import (
	"fmt"
	"math"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/devtools"
	"emberbox/engine/core/geom"
	"emberbox/engine/core/locale"
	"emberbox/engine/view/ui/canvas"
	"emberbox/engine/view/ui/widget"
)

// track is a run of ticks laid along an area.
type track struct {
	canvas.Rect
	first, last int64
}

func (t track) ticks() float64 { return max(float64(t.last)-float64(t.first), 1) }

func (t track) x(tick int64) float64 {
	return t.X + t.W*geom.Clamp((float64(tick)-float64(t.first))/t.ticks(), 0, 1)
}

func (t track) tickAt(x float64) int64 {
	return min(t.first+int64(math.Round(geom.Clamp((x-t.X)/t.W, 0, 1)*t.ticks())), t.last)
}

// drawTrack fills it as far as the world has come.
func (u *UI) drawTrack(along track) {
	s, done, radius := &u.surface, along.Rect, min(4, along.H/2)
	s.Fill(along.Rect, radius, widget.Well)
	done.W = along.x(u.game.Tick) - along.X
	s.Fill(done, radius, canvas.Fade(widget.Cream, 0.16))
	s.Stroke(along.Rect, radius, 1, widget.Rim)
}

func (u *UI) drawPlayhead(along track) {
	s, x := &u.surface, along.x(u.playhead())
	line := canvas.R(x-1.5, along.Y-3, 3, along.H+6)
	knob := line.Centered(11, 11)
	s.Fill(line.Inset(-1, -1), 2, widget.Shade)
	s.Fill(knob.Inset(-1, -1), 7, widget.Shade)
	s.Fill(line, 1, widget.Cream)
	s.Fill(knob, 6, widget.Cream)
}

// drawRuler counts the seconds back from the present, or in a replay, on from its start.
func (u *UI) drawRuler(along track) {
	const leastGap, labelWidth = 64, 56
	s, style := &u.surface, widget.Small.Sized(11)
	perSecond := along.W * defs.TickRate / along.ticks()
	step := 1.0
	for i := 0; step*perSecond < leastGap; i++ {
		step *= []float64{2, 2.5, 2, 3, 2}[i%5] // 1, 2, 5, 10, 30, 60, and the same in minutes
	}
	forward := u.travel.Mode == devtools.Replaying
	for seconds := 0.0; seconds*perSecond <= along.W; seconds += step {
		x, label, align := along.Right()-seconds*perSecond, fmt.Sprintf("−%.0f s", seconds), canvas.Right
		if forward {
			x, label, align = along.X+seconds*perSecond, minutes(seconds), canvas.Left
		} else if seconds == 0 {
			label = locale.Text("now")
		}
		if seconds > 0 {
			s.Fill(canvas.R(x, along.Y+1, 1, along.H-2), 0, canvas.Fade(widget.Cream, 0.3))
		}
		area := canvas.R(x-labelWidth*float64(align), along.Y, labelWidth, along.H).Inset(7, 0)
		if seconds*perSecond+s.Width(label, style)+10 < along.W {
			s.Text(area, label, style.To(align))
		}
	}
}

func minutes(seconds float64) string {
	return fmt.Sprintf("%.0f:%02.0f", math.Floor(seconds/60), math.Floor(math.Mod(seconds, 60)))
}

// clockText says where the playhead is.
func (u *UI) clockText() string {
	t := &u.travel
	between := func(from, to int64) float64 { return max(float64(to)-float64(from), 0) * defs.TickSeconds }
	switch t.mode() {
	case devtools.Replaying:
		return minutes(between(t.Oldest, u.playhead())) + " / " + minutes(between(t.Oldest, t.Newest))
	case devtools.Looping:
		return fmt.Sprintf("%.1f / %.1f s", between(t.LoopFrom, u.playhead()), between(t.LoopFrom, t.LoopTo))
	}
	if u.playhead() >= t.Newest {
		return locale.Text("now")
	}
	return fmt.Sprintf("−%.2f s", between(u.playhead(), t.Newest))
}
