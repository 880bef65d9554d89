// Package schema is how a definition's field, a function or an event is declared. One declaration gives its
// decoding, validation, reference page and editor type.
package schema

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"math"
	"strconv"
	"strings"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/locale"
)

// NodeKind is the Lua type of a Node.
type NodeKind string

// The kinds of node.
const (
	BoolNode     NodeKind = "boolean"
	NumberNode   NodeKind = "number"
	StringNode   NodeKind = "string"
	TableNode    NodeKind = "table"
	FunctionNode NodeKind = "function"
)

// Origin is the call that wrote a value. Ids and file names in it are relative to Mod, even when another mod
// inherits them.
type Origin struct {
	Mod  string
	File string
	Line int
	// FieldLine finds the line of a field within the call. It may be nil.
	FieldLine func(path []string) int
}

// Node is a Lua value copied out of its VM. It never changes.
type Node struct {
	Kind   NodeKind
	Origin *Origin
	Bool   bool
	Number float64
	Text   string
	Hook   defs.Hook
	Items  []*Node
	Keys   []string // of Fields, in the order written
	Fields map[string]*Node

	digest *defs.Hash
}

// Table makes an empty table node.
func Table(origin *Origin) *Node {
	return &Node{Kind: TableNode, Origin: origin, Fields: map[string]*Node{}}
}

// With is a copy of a table with one field set, or taken out if value is nil.
func (n *Node) With(key string, value *Node) *Node {
	out := Table(n.Origin)
	out.Items = n.Items
	for _, k := range n.Keys {
		if k != key {
			out.put(k, n.Fields[k])
		}
	}
	if value != nil {
		out.put(key, value)
	}
	return out
}

func (n *Node) put(key string, value *Node) {
	if n.Fields == nil {
		n.Fields = map[string]*Node{}
	}
	if n.Fields[key] == nil {
		n.Keys = append(n.Keys, key)
	}
	n.Fields[key] = value
}

func (n *Node) isFalse() bool { return n.Kind == BoolNode && !n.Bool }

// Values counts the node and all within it.
func (n *Node) Values() int {
	count := 1
	for _, item := range n.Items {
		count += item.Values()
	}
	for _, field := range n.Fields {
		count += field.Values()
	}
	return count
}

// Locate gives the mod, file and line that wrote the deepest existing part of a path.
func (n *Node) Locate(path []string) (mod, file string, line int) {
	for _, step := range path {
		next := n.Fields[step]
		if i, err := strconv.Atoi(step); next == nil && err == nil && i >= 1 && i <= len(n.Items) {
			next = n.Items[i-1]
		}
		if next == nil {
			break
		}
		n = next
	}
	if n.Origin.FieldLine == nil {
		return n.Origin.Mod, n.Origin.File, n.Origin.Line
	}
	return n.Origin.Mod, n.Origin.File, n.Origin.FieldLine(path)
}

// Digest is equal for nodes that decode alike, wherever in their files they were written.
func (n *Node) Digest() defs.Hash {
	if n.digest == nil {
		digest := defs.Hash(sha256.Sum256(n.appendContent(nil)))
		n.digest = &digest
	}
	return *n.digest
}

func (n *Node) appendContent(b []byte) []byte {
	text := func(s string) { b = append(binary.AppendUvarint(b, uint64(len(s))), s...) }
	b = append(b, n.Kind[0])
	switch n.Kind {
	case BoolNode:
		b = strconv.AppendBool(b, n.Bool)
	case NumberNode:
		b = binary.AppendUvarint(b, math.Float64bits(n.Number))
	case StringNode:
		text(n.Origin.Mod)
		text(n.Text)
	case FunctionNode:
		b = binary.AppendUvarint(b, uint64(n.Hook))
	case TableNode:
		b = binary.AppendUvarint(binary.AppendUvarint(b, uint64(len(n.Items))), uint64(len(n.Keys)))
		for _, item := range n.Items {
			b = item.appendContent(b)
		}
		for _, key := range n.Keys {
			text(key)
			b = n.Fields[key].appendContent(b)
		}
	}
	return b
}

// String writes the node as Lua.
func (n *Node) String() string {
	switch n.Kind {
	case BoolNode:
		return strconv.FormatBool(n.Bool)
	case NumberNode:
		return FormatNumber(n.Number)
	case StringNode:
		return strconv.Quote(n.Text)
	case FunctionNode:
		return "function"
	}
	var parts []string
	for _, item := range n.Items {
		parts = append(parts, item.String())
	}
	for _, key := range n.Keys {
		parts = append(parts, key+" = "+n.Fields[key].String())
	}
	if len(parts) == 0 {
		return "{}"
	}
	return "{ " + strings.Join(parts, ", ") + " }"
}

// describe names a value in an error, briefly.
func (n *Node) describe() string {
	switch n.Kind {
	case TableNode, FunctionNode:
		return "a " + string(n.Kind)
	case StringNode:
		return fmt.Sprintf("the string %.40q", locale.Source(n.Text))
	}
	return n.String()
}

// FormatNumber writes a number as a person would.
func FormatNumber(x float64) string {
	if math.Abs(x) < 1e15 && (x == 0 || math.Abs(x) > 1e-6) {
		return strconv.FormatFloat(x, 'f', -1, 64)
	}
	return strings.ToLower(strings.TrimPrefix(strconv.FormatFloat(x, 'g', 6, 64), "+"))
}

var builtIn = &Origin{}

// literal turns a default written in Go into a node.
func literal(value any) *Node {
	switch v := value.(type) {
	case bool:
		return &Node{Kind: BoolNode, Origin: builtIn, Bool: v}
	case int:
		return literal(float64(v))
	case float64:
		return &Node{Kind: NumberNode, Origin: builtIn, Number: v}
	case string:
		return &Node{Kind: StringNode, Origin: builtIn, Text: v}
	case []any:
		list := Table(builtIn)
		for _, item := range v {
			list.Items = append(list.Items, literal(item))
		}
		return list
	}
	panic(fmt.Sprintf("schema: a default cannot be a %T", value))
}
