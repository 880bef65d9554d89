package shape

import (
	"reflect"
	"testing"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
)

func TestAQuarterTurnTakesAPictureFromTheSideToOneFromTheFront(t *testing.T) {
	rows, key := []string{"ab.", "bba"}, map[rune]uint8{'a': 1, 'b': 2}
	side, _ := Draw([]Shape{{Side: rows, Depth: 2, At: geom.C(-2, 0, 5), Key: key}})
	front, _ := Draw([]Shape{{Front: rows, Depth: 2, At: geom.C(5, 0, 0), Key: key}})
	turned := Turned(defs.Part{Pivot: geom.V(-1, 1, 6), Frames: []defs.Grid{side}})
	if len(front.Voxels) != 12 || !reflect.DeepEqual(turned.Frames[0], front) || turned.Pivot != geom.V(6, 1, 1) {
		t.Fatalf("got %+v, want %+v", turned, front)
	}
}

func TestABevelCutsTheEdgesOffABox(t *testing.T) {
	grid, _ := Draw([]Shape{{Box: &[6]float64{0, 0, 0, 3, 3, 3}, Bevel: 1, Fill: 1}})
	want := []uint8{0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0, 1, 1, 1, 0, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0}
	if !reflect.DeepEqual(grid.Voxels, want) {
		t.Fatalf("got %v", grid.Voxels)
	}
}
