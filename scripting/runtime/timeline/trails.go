package timeline

import (
	"math"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/devtools"
	"emberbox/engine/core/entity"
	"emberbox/engine/core/geom"
	"emberbox/engine/world/sim"
)

const (
	trailRange  = 64 // metres from a player
	mostTracks  = 1024
	mostPoints  = 256 // of one
	shownTracks = 32  // of a pass
)

// Choice says whose trails to show: one entity's, or those of all of a definition.
type Choice struct {
	Entity  entity.Handle
	ID      defs.ID
	Nothing bool
}

// trails is where everything near the players has been during a pass, so that any of it can be chosen afterwards.
type trails struct {
	tracks   []*track
	byHandle map[entity.Handle]*track
	finished bool
}

type track struct {
	handle entity.Handle
	def    defs.ID
	points []geom.Vec3
}

func (t *trails) follow(w *sim.World, tick, length int64) {
	if every := (length + mostPoints - 1) / mostPoints; (tick-1)%every != 0 {
		return
	}
	if t.byHandle == nil {
		t.byHandle = map[entity.Handle]*track{}
	}
	for _, e := range w.Players() { // first, so that no crowd takes their room
		t.add(e)
	}
	for _, e := range w.Entities() {
		if e.Present() && (e.Role != entity.Furniture && e.Joint == nil || e.Loose() && !e.Resting) && w.Near(e.Position, trailRange) {
			t.add(e)
		}
	}
}

func (t *trails) add(e *sim.Entity) {
	own := t.byHandle[e.Handle]
	if own == nil && len(t.tracks) < mostTracks {
		own = &track{handle: e.Handle, def: e.Def}
		t.byHandle[e.Handle], t.tracks = own, append(t.tracks, own)
	}
	centimetres := func(x float64) float64 { return math.Round(x*100) / 100 }
	point := geom.V(centimetres(e.Position.X), centimetres(e.Position.Y), centimetres(e.Position.Z))
	if own != nil && point.Finite() && (len(own.points) == 0 || own.points[len(own.points)-1] != point) {
		own.points = append(own.points, point)
	}
}

func (t *trails) chosen(choice Choice, last bool) (shown []devtools.Trail) {
	for _, own := range t.tracks {
		if len(shown) < shownTracks && (own.handle == choice.Entity || own.def == choice.ID) {
			shown = append(shown, devtools.Trail{Points: own.points, Last: last})
		}
	}
	return shown
}
