package compose

import (
	"fmt"
	"runtime"
	"slices"
	"testing"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/entity"
	"emberbox/engine/core/geom"
	"emberbox/engine/world/voxel"
)

// queue stands in a line along +Z, furthest first.
func queue(t *theatre, count int, actor entity.Actor) (actors []entity.Actor) {
	t.Terrain = voxel.NewWorld(t.Registry, 1, true)
	for i := count; i > 0; i-- {
		actor.Key, actor.Position, actor.Alpha = uint64(i), geom.V(0, 0, float64(i)), 1
		actors = append(actors, actor)
	}
	return actors
}

func TestACrowdOfManyPartsLosesItsFurthest(t *testing.T) {
	stage := newTheatre()
	stage.Registry.Add("t:swarm", &defs.Model{Resolution: 1, Parts: make([]defs.Part, 1023)})
	stage.Registry.Add("t:swarm", &defs.Furniture{Thing: defs.Thing{Model: "t:swarm"}})
	stage.play(queue(stage, 1000, entity.Actor{Role: entity.Furniture, Def: "t:swarm"})...)
	const fitting = maxPosed / 1024
	if len(stage.Figures) != fitting || stage.Figures[fitting-1].Origin.Z != fitting || len(stage.states) != fitting {
		t.Errorf("%d figures and %d animators", len(stage.Figures), len(stage.states))
	}
}

func TestACrowdOfManyAttachmentsKeepsTheNearest(t *testing.T) {
	stage := newTheatre()
	attachments := slices.Repeat([]defs.Attachment{{Emitter: "t:fire", Light: "t:glow"}}, entity.MaxAttachments)
	stage.play(queue(stage, 2000, entity.Actor{Role: entity.Furniture, Def: "t:bench", Attachments: attachments})...)
	last := stage.Lights[len(stage.Lights)-1].Position
	if len(stage.Figures) != 2000 || len(stage.Lights)+len(stage.Sources) != maxAttached || last.Z != maxAttached/32 {
		t.Errorf("%d figures, %d sources and %d lights, out to %v", len(stage.Figures), len(stage.Sources), len(stage.Lights), last)
	}
}

func TestThingsOfOneRigShareItsCurves(t *testing.T) {
	stage := newTheatre()
	stage.Registry.Rig("t:rig").Animations["long"] = &defs.Animation{Bones: map[string][]defs.Keyframe{"body": make([]defs.Keyframe, 10_000)}}
	actors := queue(stage, 100, entity.Actor{Role: entity.Furniture})
	for i := range actors {
		id, model := defs.ID(fmt.Sprint("t:", i)), *stage.Registry.Model("t:knight")
		stage.Registry.Add(id, &model)
		stage.Registry.Add(id, &defs.Furniture{Thing: defs.Thing{Model: id, Rig: "t:rig"}})
		actors[i].Def = id
	}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	stage.play(actors...)
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; used > 10<<20 {
		t.Errorf("a hundred things with a megabyte of curves took %d MiB", used>>20)
	}
}
