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
		b.faults, b.errors = append(b.faults, Fault{p, []string{def.ID.Mod()}}), b.errors+1
		return
	}
	patch := Patch{origin, schema.Leaves(entry.Kind.Info, def.Fields)}
	for _, path := range patch.Paths {
		if earlier := entry.patched.claim(path, origin); earlier != nil {
			b.fail(entry, def.Fields, schema.Fault{Path: path, Warning: true, Message: fmt.Sprintf(
				"%s is patched by both %s (%s:%d) and %s, which loads later and wins",
				schema.PathText(path), earlier.Mod, earlier.File, earlier.Line, origin.Mod)})
		}
	}
	entry.Patches = append(entry.Patches, patch)
	entry.own = schema.Merge(entry.Kind.Info, entry.own, def.Fields, b.Replaced)
}

// claims is a tree of the fields that have been patched.
type claims struct {
	here, within, before *schema.Origin // the last to replace this field; to touch it at all; and of another mod before that
	fields               map[string]*claims
}

// claim records a patch of a path, and gives another mod's patch that it overrides, or nil.
func (c *claims) claim(path []string, by *schema.Origin) (rival *schema.Origin) {
	if c.within != nil && c.within.Mod != by.Mod {
		c.before = c.within
	}
	if c.within = by; len(path) == 0 {
		rival = c.before
		*c = claims{here: by, within: by}
		return rival
	}
	if c.fields == nil {
		c.fields = map[string]*claims{}
	}
	if c.fields[path[0]] == nil {
		c.fields[path[0]] = &claims{}
	}
	if rival = c.fields[path[0]].claim(path[1:], by); rival == nil && c.here != nil && c.here.Mod != by.Mod {
		return c.here
	}
	return rival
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
		entry.Fields = schema.Merge(entry.Kind.Info, parent.Fields.With("name", nil).With("hidden", nil).With("aliases", nil), entry.own, b.Replaced)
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
