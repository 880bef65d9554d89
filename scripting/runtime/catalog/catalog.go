// Package catalog turns what all mods have defined and patched into one Registry, or says what is wrong.
package catalog

import (
	"emberbox/engine/core/defs"
	"emberbox/scripting/api"
	"emberbox/scripting/problem"
	"emberbox/scripting/schema"
)

// Catalog is a registry, and the story of each definition in it.
type Catalog struct {
	Registry *defs.Registry
	Entries  []*Entry                // in load order
	Replaced map[defs.Hook]defs.Hook // the hook that each overriding one took the place of
	byKey    map[key]*Entry
}

// Entry is one definition.
type Entry struct {
	Kind    *api.Kind
	ID      defs.ID
	Origin  *schema.Origin
	Patches []Patch
	Parent  *Entry
	Fields  *schema.Node // after patches and inheritance; nil if that failed

	own     *schema.Node // as its own mod wrote it
	patched claims
	broken  bool
	decoded *decoded
}

// Patch records who changed which fields.
type Patch struct {
	Origin *schema.Origin
	Paths  [][]string

	fields *schema.Node
}

// Fault is a problem, and the other mods whose changing could have brought it about.
type Fault struct {
	*problem.Problem
	Causes []string
}

type key struct {
	kind defs.Kind // "" for all things
	id   defs.ID
}

func keyOf(kind *api.Kind, id defs.ID) key {
	if kind.Name.IsThing() {
		return key{id: id}
	}
	return key{kind.Name, id}
}

// Find gives the definition of an id, or nil. With no kind, it is the first in the order of api.Kinds.
func (c *Catalog) Find(kind defs.Kind, id defs.ID) *Entry {
	for _, k := range api.Kinds {
		if entry := c.byKey[keyOf(k, id)]; entry != nil && entry.Kind == k && (kind == "" || kind == k.Name) {
			return entry
		}
	}
	return nil
}

// IDs lists the ids of a kind, or of all kinds for "".
func (c *Catalog) IDs(kind defs.Kind) (ids []defs.ID) {
	for _, entry := range c.Entries {
		if kind == "" || entry.Kind.Name == kind {
			ids = append(ids, entry.ID)
		}
	}
	return ids
}

// Describe gives an entry's fields with its name, which may have been made from its id.
func (e *Entry) Describe() *schema.Node {
	return e.Fields.With("name", &schema.Node{Kind: schema.StringNode, Origin: e.Origin, Text: e.decoded.def.Base().Name})
}
