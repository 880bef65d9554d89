// Package vector is the Lua value that ember.vector makes.
package vector

import (
	lua "github.com/yuin/gopher-lua"

	"emberbox/engine/core/geom"
	"emberbox/scripting/vm/number"
)

// Value is held in a lua.LValue by value, so two that are equal are the same, also as the keys of a table.
type Value geom.Vec3

// Type makes it userdata to Lua, which is the type that libraries expect of what the host adds.
func (Value) Type() lua.LValueType { return lua.LTUserData }

func (v Value) String() string {
	return "(" + number.Format(v.X) + ", " + number.Format(v.Y) + ", " + number.Format(v.Z) + ")"
}

// Component gives x, y or z.
func (v Value) Component(name string) (_ float64, exists bool) {
	switch name {
	case "x":
		return v.X, true
	case "y":
		return v.Y, true
	case "z":
		return v.Z, true
	}
	return 0, false
}

// Calculate carries out an arithmetic instruction, one of whose operands is a vector, for each component.
func Calculate(op int, left, right lua.LValue) (_ Value, allowed bool) {
	scales := op == lua.OP_MUL || op == lua.OP_DIV
	a, leftOK := operand(left, op == lua.OP_MUL)
	b, rightOK := operand(right, scales)
	switch {
	case !leftOK || !rightOK:
	case op == lua.OP_ADD:
		return Value{a.X + b.X, a.Y + b.Y, a.Z + b.Z}, true
	case op == lua.OP_SUB:
		return Value{a.X - b.X, a.Y - b.Y, a.Z - b.Z}, true
	case op == lua.OP_MUL:
		return Value{a.X * b.X, a.Y * b.Y, a.Z * b.Z}, true
	case op == lua.OP_DIV:
		return Value{a.X / b.X, a.Y / b.Y, a.Z / b.Z}, true
	case op == lua.OP_UNM:
		return Value{0 - a.X, 0 - a.Y, 0 - a.Z}, true // which makes no -0
	}
	return Value{}, false
}

func operand(value lua.LValue, mayBeNumber bool) (_ Value, ok bool) {
	if n, isNumber := value.(lua.LNumber); isNumber {
		return Value{float64(n), float64(n), float64(n)}, mayBeNumber
	}
	v, ok := value.(Value)
	return v, ok
}
