package canvas

import (
	"reflect"
	"slices"
	"testing"

	"emberbox/engine/core/geom"
	"emberbox/engine/view/scene"
)

func TestClipsNestAndEnd(t *testing.T) {
	c, all := begun(2), R(0, 0, 100, 100)
	c.Clipped(R(10, 10, 30, 30), func() {
		c.Clipped(R(20, 0, 100, 25), func() {
			if got := c.Visible(all); got != R(20, 10, 20, 15) {
				t.Errorf("%v is visible", got)
			}
			c.Fill(all, 0, white)
			c.Text(R(50, 50, 50, 20), "outside", plain)
		})
		c.Clipped(R(60, 60, 5, 5), func() { c.Fill(all, 0, white) })
		c.Fill(all, 0, white)
	})
	c.Fill(all, 0, white)
	var shown []scene.Rect
	for _, quad := range c.Overlay().Quads {
		shown = append(shown, quad.Shown())
	}
	if want := []scene.Rect{{X: 40, Y: 20, W: 40, H: 30}, {X: 20, Y: 20, W: 60, H: 60}, {W: 200, H: 200}}; !slices.Equal(shown, want) {
		t.Errorf("%v shows, want %v", shown, want)
	}
}

func TestLabelsAreTheSameInAnyWindowAndLeaveTheOverlayAlone(t *testing.T) {
	labelsAt := func(scale float64) []scene.Label {
		c := begun(scale)
		c.Clipped(R(0, 0, 1, 1), func() {
			for _, text := range []string{"North", "So"} {
				c.InWorld(geom.V(1, 2, 3), geom.V(0.01, 0, 0), geom.V(0, -0.01, 0), func() { c.Text(R(0, 0, 100, 20), text, plain) })
			}
		})
		if len(c.Overlay().Quads) > 0 || c.Scale != scale {
			t.Errorf("the overlay has %d quads, at scale %v", len(c.Overlay().Quads), c.Scale)
		}
		return c.Overlay().Labels
	}
	small, large := labelsAt(0.8), labelsAt(2)
	if len(small) != 2 || len(small[0].Quads) != 10 || len(small[1].Quads) != 4 || !reflect.DeepEqual(small, large) {
		t.Errorf("the labels are %v and %v", small, large)
	}
}
