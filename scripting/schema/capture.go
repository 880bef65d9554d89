package schema

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"emberbox/engine/core/defs"
	"emberbox/scripting/problem"
	"emberbox/scripting/vm"
)

// Limits on one table handed to the game.
const (
	MaxDepth  = 32
	MaxValues = 500_000
)

// Capturer copies Lua values into nodes.
type Capturer struct {
	Origin *Origin
	// Hook takes charge of a function found at a path. When it is nil, functions are refused.
	Hook func(fn *lua.LFunction, path []string) defs.Hook

	Size int // rough bytes copied so far
	path []string
	seen int
}

// Capture copies a value. The fault's path says where it went wrong.
func (c *Capturer) Capture(value lua.LValue) (*Node, *Fault) {
	c.Size += 160
	if c.seen++; c.seen > MaxValues {
		return nil, &Fault{Text: problem.Textf("the table holds more than %d values", MaxValues)}
	}
	node := &Node{Origin: c.Origin}
	switch v := value.(type) {
	case lua.LBool:
		node.Kind, node.Bool = BoolNode, bool(v)
	case lua.LNumber:
		node.Kind, node.Number = NumberNode, float64(v)
	case lua.LString:
		node.Kind, node.Text = StringNode, string(v)
		c.Size += len(v)
	case vm.Vector:
		node, c.Size = Table(c.Origin), c.Size+3*160
		for _, component := range [...]float64{v.X, v.Y, v.Z} {
			node.Items = append(node.Items, &Node{Kind: NumberNode, Origin: c.Origin, Number: component})
		}
	case *lua.LFunction:
		if c.Hook == nil {
			return nil, c.fault("cannot be a function")
		}
		node.Kind, node.Hook = FunctionNode, c.Hook(v, c.path)
	case *lua.LTable:
		return c.table(v)
	default:
		return nil, c.fault("must be plain data, not an entity or a coroutine")
	}
	return node, nil
}

// Fields copies the named fields of a table but for one, and leaves out its items.
func (c *Capturer) Fields(table *lua.LTable, except string) (node *Node, fault *Fault) {
	node = Table(c.Origin)
	vm.Each(table, func(key, value lua.LValue) {
		if name, named := key.(lua.LString); named && string(name) != except && fault == nil {
			c.path = append(c.path[:0], string(name))
			var field *Node
			field, fault = c.Capture(value)
			node.put(string(name), field)
		}
	})
	return node, fault
}

func (c *Capturer) table(table *lua.LTable) (*Node, *Fault) {
	if len(c.path) >= MaxDepth {
		c.path = c.path[:1]
		return nil, c.fault(fmt.Sprintf("contains itself, or is nested more than %d deep", MaxDepth))
	}
	node := Table(c.Origin)
	var fault *Fault
	child := func(step string, value lua.LValue) (captured *Node) {
		c.path = append(c.path, step)
		if captured, fault = c.Capture(value); fault == nil {
			c.path = c.path[:len(c.path)-1]
		}
		return captured
	}
	for i := 1; fault == nil && vm.Item(table, i) != lua.LNil; i++ {
		node.Items = append(node.Items, child(fmt.Sprint(i), vm.Item(table, i)))
	}
	vm.Each(table, func(key, value lua.LValue) {
		if fault != nil {
			return
		}
		name, named := key.(lua.LString)
		index, numbered := key.(lua.LNumber)
		switch {
		case named:
			c.Size += len(name)
			node.put(string(name), child(string(name), value))
		case !numbered || index < 1 || index != lua.LNumber(int(index)):
			fault = c.fault(fmt.Sprintf("has the key %s; only names and lists are allowed", vm.ToString(key)))
		case int(index) > len(node.Items):
			fault = c.fault(fmt.Sprintf("has nil as item %d; is a variable misspelled?", len(node.Items)+1))
		}
	})
	return node, fault
}

func (c *Capturer) fault(message string) *Fault {
	return &Fault{Path: c.path, Text: problem.Textf("%s %s", subject(c.path), message)}
}
