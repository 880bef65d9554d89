package compose

import (
	"testing"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/entity"
	"emberbox/engine/core/geom"
	"emberbox/engine/view/scene"
)

func TestARopeJoinsTwoActorsForAsLongAsBothAreThere(t *testing.T) {
	size := geom.V(1, 2, 1)
	actors := []entity.Actor{
		{Key: 1, Size: size, Alpha: 1, Attachments: []defs.Attachment{{RopeTo: 2, Rope: white}}},
		{Key: 2, Size: size, Alpha: 1, Position: geom.V(3, 4, -5)},
	}
	out, s := &scene.Scene{Registry: defs.NewRegistry()}, New()
	s.Compose(out, actors, nil, 0)
	rope := out.Figures[1]
	if from, to := drawnAt(rope, 0, 0, 0), drawnAt(rope, 0, 0, 1); from.Dist(geom.V(0, 1, 0)) > 1e-4 || to.Dist(geom.V(3, 5, -5)) > 1e-4 {
		t.Fatalf("the rope runs from %v to %v", from, to)
	}
	if s.Compose(out, actors[:1], nil, 0); len(out.Figures) != 1 {
		t.Fatalf("%d figures are left", len(out.Figures))
	}
}
