package settings

import (
	"regexp"
	"slices"
	"strings"
)

// In an inline table, comments and line ends may come between a value and its comma.
var followingComma = regexp.MustCompile(`^((?:\s|#.*\n)*), *`)

// edited returns the document's text with one change made.
func (d *document) edited(c change) string {
	i := slices.IndexFunc(d.entries, func(e entry) bool { return slices.Equal(e.path, c.path) })
	switch {
	case i < 0 && c.literal == "":
		return d.text
	case i < 0:
		return d.with(c)
	case c.literal == "":
		return d.without(d.entries[i])
	}
	return d.text[:d.entries[i].valueStart] + c.literal + d.text[d.entries[i].end:]
}

func (d *document) without(e entry) string {
	before, after := d.text[:e.start], strings.TrimLeft(d.text[e.end:], " \t")
	if e.table.inline {
		return before + followingComma.ReplaceAllString(after, "$1")
	}
	if strings.HasPrefix(after, "#") {
		return before + after
	}
	return strings.TrimRight(before, " \t") + strings.TrimPrefix(after, "\n")
}

func (d *document) with(c change) string {
	last := len(c.path) - 1
	home := d.home(c.path[:last])
	if home == nil {
		return strings.TrimRight(d.text, "\n") + "\n\n[" + dotted(c.path[:last]) + "]\n" + dotted(c.path[last:]) + " = " + c.literal + "\n"
	}
	before, after := d.text[:home.next], d.text[home.next:]
	assignment := dotted(c.path[len(home.path):]) + " = " + c.literal
	switch {
	case home.inline && strings.HasPrefix(strings.TrimSpace(after), "}"):
		return before + " " + assignment + after
	case home.inline:
		return before + " " + assignment + "," + after
	case before == "":
		return assignment + "\n" + after
	}
	return before + "\n" + assignment + after
}

// home finds where the keys of parent are written, or returns nil when they need a new [header].
// TOML allows no header for a table that braces or dotted keys have begun.
func (d *document) home(parent []string) *table {
	for _, t := range d.tables {
		if slices.Equal(t.path, parent) {
			return t
		}
	}
	for _, e := range d.entries {
		if hasPrefix(e.path, parent) && hasPrefix(parent, e.table.path) {
			return e.table
		}
	}
	for _, t := range slices.Backward(d.tables) {
		if t.inline && hasPrefix(parent, t.path) {
			return t
		}
	}
	return nil
}

func hasPrefix(path, prefix []string) bool {
	return len(path) >= len(prefix) && slices.Equal(path[:len(prefix)], prefix)
}
