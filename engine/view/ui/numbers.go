package ui

import (
	"math"
	"slices"
	"strconv"

	"emberbox/engine/core/display"
	"emberbox/engine/core/entity"
	"emberbox/engine/core/geom"
	"emberbox/engine/view/ui/canvas"
	"emberbox/engine/view/ui/widget"
)

const (
	numberSeconds = 1.1
	mergeSeconds  = 0.1 // a trap hurts on every tick, and shows as one growing number
	mostNumbers   = 64
)

// number floats up from whoever was hurt or healed.
type number struct {
	about  entity.Handle
	at     geom.Vec3
	amount float64 // negative heals
	age    float64
	drift  float64 // -1..1, so that blows in a row stand apart
}

func (u *UI) ageNumbers(seconds float64) {
	for i := range u.numbers {
		u.numbers[i].age += seconds
	}
	u.numbers = slices.DeleteFunc(u.numbers, func(n number) bool { return n.age > numberSeconds })
}

func (u *UI) addNumber(hurt display.Notice, frameSeconds float64) {
	for i := range u.numbers {
		if n := &u.numbers[i]; n.about == hurt.About && n.amount*hurt.Amount > 0 && n.age <= mergeSeconds+frameSeconds {
			n.amount, n.at, n.age = n.amount+hurt.Amount, hurt.At, 0
			return
		}
	}
	if len(u.numbers) < mostNumbers && hurt.At.Dist(u.viewpoint()) < labelledRange {
		u.numbers = append(u.numbers, number{about: hurt.About, at: hurt.At, amount: hurt.Amount, drift: math.Sin(17 * u.now)})
	}
}

func (n number) text() string {
	size, sign := math.Abs(n.amount), ""
	if n.amount < 0 {
		sign = "+"
	}
	if size < 0.95 {
		return sign + strconv.FormatFloat(max(size, 0.1), 'f', 1, 64)
	}
	return sign + strconv.FormatFloat(size, 'f', 0, 64)
}

func (u *UI) drawNumbers() {
	s := &u.surface
	for _, n := range u.numbers {
		own := uint64(n.about) == u.self().Key
		at, seen := u.onScreen(n.at)
		if own && u.sight.FirstPerson {
			at, seen = canvas.R(s.Bounds.W/2-hotbarWidth/4, s.Bounds.H-100, 0, 0), true
		}
		if !seen {
			continue
		}
		style := widget.Title.To(canvas.Center).WithOutline()
		if n.amount < 0 {
			style.Color = widget.Green
		} else if own {
			style.Color = widget.Rose
		}
		life := n.age / numberSeconds
		at.X, at.Y = at.X+n.drift*(14+30*life), at.Y-64*life*(2-life)
		s.Opacity = 3 * (1 - life)
		s.Text(at.Centered(200, 24), n.text(), style)
	}
	s.Opacity = 1
}
