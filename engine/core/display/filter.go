package display

import (
	"strings"

	"emberbox/engine/core/defs"
)

// FilterOf gives the index of the field that searches a list, or -1.
func (t *Tree) FilterOf(list int) int {
	if name := t.Elements[list].Filter; name != "" {
		for i := range t.Elements {
			if e := &t.Elements[i]; e.Kind == Field && e.Name == name {
				return i
			}
		}
	}
	return -1
}

// Matches reports whether every word of a search is somewhere in a row's text, tooltips or the names of its things.
// resolve puts those in the player's language, which only their own machine knows.
func (t *Tree) Matches(row int, search string, r *defs.Registry, resolve func(string) string) bool {
	words := strings.Fields(strings.ToLower(search))
	if len(words) == 0 {
		return true
	}
	var all strings.Builder
	for i := row; i < t.End(row); i++ {
		e := &t.Elements[i]
		all.WriteString(resolve(e.Text) + "\n" + resolve(e.Tooltip) + "\n")
		if thing, _ := r.Thing(e.ID); thing != nil {
			all.WriteString(resolve(thing.Name) + "\n")
		}
	}
	text := strings.ToLower(all.String())
	for _, word := range words {
		if !strings.Contains(text, word) {
			return false
		}
	}
	return true
}
