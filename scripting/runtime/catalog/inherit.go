package catalog

import (
	"slices"
	"strings"

	"emberbox/scripting/api"
	"emberbox/scripting/problem"
	"emberbox/scripting/schema"
)

// MaxAncestors is the longest chain of `extends`.
const MaxAncestors = 64

// inherit works out an entry's Fields, and is false if it cannot.
func (b *build) inherit(entry *Entry, depth int) bool {
	if entry.Fields != nil || entry.broken {
		return !entry.broken
	}
	naming := entry.own // the last table to say what it extends
	for _, patch := range entry.Patches {
		if patch.fields.Fields["extends"] != nil {
			naming = patch.fields
		}
	}
	extends := naming.Fields["extends"]
	if extends == nil || extends.Kind != schema.StringNode || entry.Kind == api.KindOfKinds {
		b.layer(entry, nil)
		return true
	}
	id := schema.Qualify(extends.Origin.Mod, extends.Text)
	parent, message := b.Find(entry.Kind.Name, id), problem.Text{}
	b.descent = append(b.descent[:depth], entry)
	switch loop := slices.Index(b.descent, parent); {
	case parent == nil:
		message = problem.Textf("extends: unknown %s %.80q%s", entry.Kind.Name, id, api.Suggest(id, b.IDs(entry.Kind.Name))).
			As(problem.UnknownID, string(id))
	case loop >= 0:
		var chain []string
		for _, link := range b.descent[loop:] {
			chain = append(chain, string(link.ID))
		}
		message = problem.Textf("extends goes in a circle: %s", strings.Join(append(chain, string(id)), " -> "))
	case depth >= MaxAncestors || b.inherit(parent, depth+1) && len(parent.ancestors()) >= MaxAncestors:
		message = problem.Textf("extends a chain of more than %d definitions", MaxAncestors)
	case !parent.broken:
		entry.Parent = parent
		inherited := parent.Fields.With("name", nil).With("aliases", nil)
		if !api.IsDeclared(entry.Kind.Name) { // to which it would be a field like any other
			inherited = inherited.With("hidden", nil)
		}
		b.layer(entry, inherited)
		return true
	}
	entry.broken = true
	if !message.Empty() {
		b.fail(entry, naming, schema.Fault{Path: []string{"extends"}, Text: message}, id.Mod())
	}
	return false
}

// layer lays an entry's own fields over those that it inherits, if any, and then its patches in load order.
func (b *build) layer(entry *Entry, inherited *schema.Node) {
	entry.Fields = schema.Merge(entry.Kind.Info, inherited, entry.own, b.Replaced)
	for _, patch := range entry.Patches {
		entry.Fields = schema.Merge(entry.Kind.Info, entry.Fields, patch.fields, b.Replaced)
	}
}

// ancestors lists an entry and all that it extends.
func (e *Entry) ancestors() (chain []*Entry) {
	for ; e != nil; e = e.Parent {
		chain = append(chain, e)
	}
	return chain
}
