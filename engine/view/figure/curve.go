package figure

import (
	"cmp"
	"slices"

	"emberbox/engine/core/defs"
)

// joint is the pose of one bone: three angles, three moves, and its scale less one. The zero value is at rest.
type joint [7]float64

const (
	rotateX = iota
	rotateY
	rotateZ
	moveX
	moveY
	moveZ
	growth
)

type knot struct {
	at           float64
	value, slope joint
}

// curve is a monotone cubic spline.
type curve []knot

func newCurve(keys []defs.Keyframe, loop bool) curve {
	c := make(curve, len(keys))
	for i, k := range keys {
		c[i] = knot{at: k.At, value: joint{k.Rotate.X, k.Rotate.Y, k.Rotate.Z, k.Move.X, k.Move.Y, k.Move.Z, k.Scale - 1}}
	}
	slices.SortStableFunc(c, func(a, b knot) int { return cmp.Compare(a.at, b.at) })
	if first := c[0]; loop && c[len(c)-1].at < first.at+1 {
		first.at++
		c = append(c, first)
	}
	last := len(c) - 1
	for i := 1; i < last; i++ {
		c[i].slope = meet(c.chord(i-1), c.chord(i))
	}
	if loop {
		c[0].slope = meet(c.chord(last-1), c.chord(0))
		c[last].slope = c[0].slope
		// The stretch before the first key is the end of the cycle before.
		if c[0].at > 0 {
			before := c[last-1]
			before.at--
			c = slices.Insert(c, 0, before)
		}
	}
	return c
}

// chord is the mean slope from one knot to the next.
func (c curve) chord(i int) (slope joint) {
	if span := c[i+1].at - c[i].at; span > 0 {
		for n := range slope {
			slope[n] = (c[i+1].value[n] - c[i].value[n]) / span
		}
	}
	return slope
}

// meet is the slope between two chords. Their harmonic mean never overshoots, and is flat where the motion reverses.
func meet(a, b joint) (slope joint) {
	for n := range slope {
		if a[n]*b[n] > 0 {
			slope[n] = 2 * a[n] * b[n] / (a[n] + b[n])
		}
	}
	return slope
}

func (c curve) sample(at float64, out *joint) {
	next := 0
	for next < len(c) && c[next].at <= at {
		next++
	}
	if next == 0 || next == len(c) {
		*out = c[max(next-1, 0)].value
		return
	}
	a, b := &c[next-1], &c[next]
	span := b.at - a.at
	t := (at - a.at) / span
	rise, leave, arrive := Ease(t), span*t*(1-t)*(1-t), span*t*t*(t-1)
	for n := range out {
		out[n] = a.value[n] + rise*(b.value[n]-a.value[n]) + leave*a.slope[n] + arrive*b.slope[n]
	}
}

// Ease goes from 0 to 1 as t does, starting and ending at rest.
func Ease(t float64) float64 {
	t = min(max(t, 0), 1)
	return t * t * (3 - 2*t)
}
