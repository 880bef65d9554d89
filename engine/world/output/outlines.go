package output

import (
	"slices"

	"emberbox/engine/core/display"
	"emberbox/engine/core/entity"
)

// MaxOutlines is the most that one mod shows to one player.
const MaxOutlines = 64

// Outlines lists what a player is shown. The list is replaced, never changed, because snapshots share it.
func (s *Screens) Outlines(player entity.Handle) []display.Outline { return s.outlines[player] }

// SetOutline takes the place of any of the same id, or only takes that away. It is false when there is no room.
func (s *Screens) SetOutline(player entity.Handle, outline display.Outline, shown bool) bool {
	list := slices.DeleteFunc(slices.Clone(s.outlines[player]), func(other display.Outline) bool { return other.ID == outline.ID })
	siblings := 0
	for _, other := range list {
		if other.ID.Mod() == outline.ID.Mod() {
			siblings++
		}
	}
	if shown && siblings >= MaxOutlines {
		return false
	} else if shown {
		list = append(list, outline)
	}
	s.outlines[player] = list
	return true
}

func (s *Screens) clearOutlines(mod string) {
	for player, list := range s.outlines {
		s.outlines[player] = slices.DeleteFunc(slices.Clone(list), func(outline display.Outline) bool { return outline.ID.Mod() == mod })
	}
}
