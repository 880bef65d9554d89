package vm

import (
	lua "github.com/yuin/gopher-lua"

	"emberbox/engine/core/geom"
	"emberbox/scripting/vm/table"
	"emberbox/scripting/vm/vector"
)

// Vector is a Lua value of three numbers.
type Vector = vector.Value

func isVector(value lua.LValue) bool {
	_, is := value.(Vector)
	return is
}

// NewVector makes a vector, and counts it against the running call.
func (v *VM) NewVector(value geom.Vec3) lua.LValue {
	v.Allocate(vectorBytes)
	return Vector(value)
}

// VectorMethods is the table in which the host puts them. Lua cannot reach it.
func (v *VM) VectorMethods() *lua.LTable { return v.vectorMethods }

func (v *VM) vectorField(subject Vector, name string) lua.LValue {
	if component, exists := subject.Component(name); exists {
		return v.boxer.Float(component)
	}
	return Field(v.vectorMethods, name)
}

var vectorMetamethods = []libraryFunction{
	define("__tostring", func(t *thread) int { return t.giveString(t.vectorText(t.arg(1))) }),
	define("__concat", func(t *thread) int { return t.giveString(t.vectorText(t.arg(1)) + t.vectorText(t.arg(2))) }),
	define("__newindex", func(t *thread) int {
		t.fail("a vector cannot be changed; make a new one, as in ember.vector(v.x, 0, v.z)")
		return 0
	}),
}

var vectorRules = map[int]string{
	lua.OP_ADD: "; a vector can only be added to a vector",
	lua.OP_SUB: "; a vector can only be subtracted from a vector",
	lua.OP_MUL: "; a vector can only be multiplied by a number or a vector",
	lua.OP_DIV: "; only a vector can be divided, by a number or a vector",
}

// refuseVectorArithmetic explains an instruction that has failed, if it has a vector and no nil to blame.
func (t *thread) refuseVectorArithmetic(op int, left, right lua.LValue) {
	if isVector(left) && !table.IsNil(right) || isVector(right) && !table.IsNil(left) {
		t.raiseHere("attempt to perform arithmetic on a %s and a %s value%s", TypeName(left), TypeName(right), vectorRules[op])
	}
}

func (t *thread) vectorText(value lua.LValue) string {
	if v, is := value.(Vector); is {
		t.vm.charge(3 * formatCost)
		return v.String()
	}
	text, ok := t.toText(value)
	if !ok {
		t.fail("attempt to concatenate a %s value", TypeName(value))
	}
	return text
}
