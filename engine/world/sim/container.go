package sim

import "emberbox/engine/core/defs"

// A container or a window shuts once its player is this many metres beyond their reach, or beyond where they opened it from.
const containerSlack = 1

// Container is the entity that a player has open, or nil once it is gone or they have gone from it.
func (w *World) Container(player *Entity) *Entity {
	e := w.Entity(player.Player.container)
	if e == nil || !e.Present() || !player.Alive() || !w.inReach(player, e) {
		return nil
	}
	return e
}

func (w *World) inReach(player, opened *Entity) bool {
	return player.eyeDistance(opened) <= max(w.Registry.World.Reach, player.Player.openedFrom)+containerSlack
}

func (e *Entity) eyeDistance(to *Entity) float64 { return to.Box().Nearest(e.Eye()).Dist(e.Eye()) }

// CloseContainer shuts whatever container a player has open.
func (w *World) CloseContainer(player *Entity) { w.OpenContainer(player, nil) }

// OpenContainer takes the place of any container or window, which is told last because its hook may open a third.
func (w *World) OpenContainer(player, container *Entity) {
	p := player.Player
	was := w.Entity(p.container)
	p.container = handleOf(container)
	if container != nil {
		p.openedFrom = player.eyeDistance(container)
		w.CloseScreen(player)
	}
	if was != container {
		w.endContainer(player, was)
	}
}

func (w *World) endContainer(player, container *Entity) {
	if container != nil {
		w.call(container.hooks, Event{Kind: defs.OnClose, Subject: container, Other: player})
	}
}
