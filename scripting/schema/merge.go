package schema

import (
	"slices"

	"emberbox/engine/core/defs"
)

// Merge lays one value of a type over another, as `extends` and `ember.patch` do. Tables of named fields merge
// field by field. Tags add up. Anything else replaces, and so does a table that names another `kind`.
// replaced learns which hook each function overrides.
func Merge(info *Info, under, over *Node, replaced map[defs.Hook]defs.Hook) *Node {
	if under != nil && under.Kind == FunctionNode && over.Kind == FunctionNode && !info.merges(over) {
		replaced[over.Hook] = under.Hook
	}
	if under != nil && info.Accumulates(under) && info.Accumulates(over) {
		return union(under, over, info.Most)
	}
	if under == nil || !info.merges(over) {
		return over
	}
	under = info.expand(under)
	over = info.expand(over)
	if under.Kind != TableNode || len(under.Items) > 0 {
		return over
	}
	if info.KindReplaces && over.Fields["kind"] != nil && info.kindOf(over) != info.kindOf(under) {
		return over
	}
	merged := Table(over.Origin)
	for _, key := range under.Keys {
		merged.put(key, under.Fields[key])
	}
	for _, key := range over.Keys {
		merged.put(key, Merge(info.child(key), under.Fields[key], over.Fields[key], replaced))
	}
	return merged
}

func (info *Info) kindOf(table *Node) string {
	if table.Has("kind") {
		return table.Fields["kind"].Text
	}
	return info.Field("kind").Default.Text
}

// Leaves lists the paths that a value replaces when it is merged over another.
func Leaves(info *Info, node *Node) [][]string {
	if !info.merges(node) {
		return [][]string{nil}
	}
	node = info.expand(node)
	var leaves [][]string
	for _, key := range node.Keys {
		for _, rest := range Leaves(info.child(key), node.Fields[key]) {
			leaves = append(leaves, slices.Concat([]string{key}, rest))
		}
	}
	return leaves
}

func (info *Info) merges(node *Node) bool {
	if info == nil || info.Form != RecordForm && info.Form != MapForm {
		return false
	}
	node = info.expand(node)
	return node.Kind == TableNode && len(node.Items) == 0
}

func (info *Info) child(key string) *Info {
	if info.Form == MapForm {
		return info.Item
	}
	if field := info.Field(key); field != nil {
		return field.Type
	}
	return nil
}

// expand turns a record's short form, such as brain = "hunter", into its table.
func (info *Info) expand(node *Node) *Node {
	if key := info.Shorthand[node.Kind]; key != "" {
		return Table(node.Origin).With(key, node)
	}
	return node
}
