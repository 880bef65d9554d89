package sim

import "emberbox/engine/core/defs"

// A container shuts once its player is this many metres beyond their reach, or beyond where they opened it from.
const containerSlack = 1

// Container is the entity that a player has open, or nil once it is gone or they have gone from it.
func (w *World) Container(player *Entity) *Entity {
	p := player.Player
	e := w.Entity(p.container)
	if e == nil || !e.Present() || !player.Alive() || player.eyeDistance(e) > max(w.Registry.World.Reach, p.openedFrom)+containerSlack {
		return nil
	}
	return e
}

func (e *Entity) eyeDistance(to *Entity) float64 { return to.Box().Nearest(e.Eye()).Dist(e.Eye()) }

// CloseContainer shuts whatever a player has open.
func (w *World) CloseContainer(player *Entity) { w.OpenContainer(player, nil) }

// OpenContainer takes the place of the one that was open, which is told last because its hook may open a third.
func (w *World) OpenContainer(player, container *Entity) {
	p := player.Player
	was := w.Entity(p.container)
	p.container = handleOf(container)
	if container != nil {
		p.openedFrom = player.eyeDistance(container)
	}
	if was != nil && was != container {
		w.call(was.hooks, Event{Kind: defs.OnClose, Subject: was, Other: player})
	}
}
