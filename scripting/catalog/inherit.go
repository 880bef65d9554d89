package catalog

import (
	"fmt"
	"slices"
	"strings"

	"emberbox/scripting/api"
	"emberbox/scripting/problem"
	"emberbox/scripting/schema"
	"emberbox/scripting/script"
)

// MaxAncestors is the longest chain of `extends`.
const MaxAncestors = 64

// patch changes a definition's own fields, so that whatever extends it follows.
func (b *build) patch(def script.Definition) {
	origin := def.Fields.Origin
	entry := b.Find(def.Kind, def.ID)
	if entry == nil {
		p := problem.At(origin.File, origin.Line, "cannot patch %.80q, which no mod defines%s", def.ID, api.Suggest(def.ID, b.IDs(def.Kind)))
		p.Mod = origin.Mod
		b.faults = append(b.faults, Fault{p, []string{def.ID.Mod()}})
		return
	}
	patch := Patch{origin, schema.Leaves(entry.Kind.Info, def.Fields)}
	for _, earlier := range entry.Patches {
		for _, path := range patch.Paths {
			if earlier.Origin.Mod != origin.Mod && slices.ContainsFunc(earlier.Paths, func(other []string) bool { return overlap(path, other) }) {
				b.fail(entry, def.Fields, schema.Fault{Path: path, Warning: true, Message: fmt.Sprintf(
					"%s is patched by both %s (%s:%d) and %s, which loads later and wins",
					schema.PathText(path), earlier.Origin.Mod, earlier.Origin.File, earlier.Origin.Line, origin.Mod)})
			}
		}
	}
	entry.Patches = append(entry.Patches, patch)
	entry.own = schema.Merge(entry.Kind.Info, entry.own, def.Fields)
}

// overlap reports whether one path lies within the other.
func overlap(a, b []string) bool {
	shared := min(len(a), len(b))
	return slices.Equal(a[:shared], b[:shared])
}

// inherit works out an entry's Fields, and is false if it cannot.
func (b *build) inherit(entry *Entry, depth int) bool {
	if entry.Fields != nil || entry.broken {
		return !entry.broken
	}
	extends := entry.own.Fields["extends"]
	if extends == nil || extends.Kind != schema.StringNode {
		entry.Fields = entry.own
		return true
	}
	id := schema.Qualify(extends.Origin.Mod, extends.Text)
	parent, message := b.Find(entry.Kind.Name, id), ""
	b.descent = append(b.descent[:depth], entry)
	switch loop := slices.Index(b.descent, parent); {
	case parent == nil:
		message = fmt.Sprintf("extends: unknown %s %.80q%s", entry.Kind.Name, id, api.Suggest(id, b.IDs(entry.Kind.Name)))
	case loop >= 0:
		var chain []string
		for _, link := range b.descent[loop:] {
			chain = append(chain, string(link.ID))
		}
		message = "extends goes in a circle: " + strings.Join(append(chain, string(id)), " -> ")
	case depth >= MaxAncestors || b.inherit(parent, depth+1) && len(parent.ancestors()) >= MaxAncestors:
		message = fmt.Sprintf("extends a chain of more than %d definitions", MaxAncestors)
	case !parent.broken:
		entry.Parent = parent
		entry.Fields = schema.Merge(entry.Kind.Info, parent.Fields.With("name", nil).With("hidden", nil).With("aliases", nil), entry.own)
		return true
	}
	if entry.broken = true; message != "" {
		b.fail(entry, entry.own, schema.Fault{Path: []string{"extends"}, Message: message}, id.Mod())
	}
	return false
}

// ancestors lists an entry and all that it extends.
func (e *Entry) ancestors() (chain []*Entry) {
	for ; e != nil; e = e.Parent {
		chain = append(chain, e)
	}
	return chain
}
