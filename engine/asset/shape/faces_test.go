package shape

import (
	"testing"

	"emberbox/engine/core/defs"
)

func cube(t *testing.T, side, chance float64) defs.Grid {
	grid, err := Draw([]Shape{{Box: &[6]float64{0, 0, 0, side, side, side}, Fill: 1, Chance: chance}})
	if err != nil {
		t.Fatal(err)
	}
	return grid
}

func TestFlatSidesCountOnceInEveryPartAndFrame(t *testing.T) {
	small, large := cube(t, 20, 1), cube(t, 64, 1)
	parts := []defs.Part{{Frames: []defs.Grid{small, small, {}}}, {}, {Frames: []defs.Grid{large}}}
	if got := Faces(parts, MaxFaces); got != 6+6+6*4 {
		t.Errorf("%d faces", got)
	}
}

func TestCountingStopsSoonAfterTheLimit(t *testing.T) {
	noise := cube(t, 32, 0.5)
	parts := []defs.Part{{Frames: []defs.Grid{noise, noise}}, {Frames: []defs.Grid{noise}}}
	if all, some := Faces(parts, MaxFaces), Faces(parts, 1000); all < 3*45_000 || some <= 1000 || some > 1000+6*32 {
		t.Errorf("%d faces in all, and %d up to a limit of 1000", all, some)
	}
}
