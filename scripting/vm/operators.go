package vm

import (
	"cmp"
	"math"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"emberbox/scripting/vm/raw"
	"emberbox/scripting/vm/table"
)

const (
	maxMetatableChain = 100
	smallTableKeys    = 8 // up to this many, Go searches a map instead of hashing into it
)

// chargeKey pays for hashing a key.
func (t *thread) chargeKey(subject *lua.LTable, key lua.LValue) {
	if s, ok := key.(lua.LString); ok {
		t.vm.charge(hashCost/2 + len(s)/bytesPerCopy)
	} else if len(raw.OpenTable(subject).Others) > 0 {
		t.vm.charge(hashCost)
	}
}

func (t *thread) rawGet(subject *lua.LTable, key lua.LValue) lua.LValue {
	t.chargeKey(subject, key)
	return table.Get(subject, key)
}

func (t *thread) rawSet(subject *lua.LTable, key, value lua.LValue) {
	t.checkKey(key)
	t.chargeKey(subject, key)
	if allocated := table.Set(subject, key, value); allocated > 0 {
		if len(raw.OpenTable(subject).Keys) > smallTableKeys {
			t.vm.charge(4 * hashCost)
		}
		t.vm.allocateObject(allocated)
	}
}

func (t *thread) checkKey(key lua.LValue) {
	if table.IsNaN(key) {
		t.raiseHere("table index is NaN")
	} else if table.IsNil(key) {
		t.raiseHere("table index is %s", TypeName(lua.LNil))
	}
}

// Object is a userdata's Value that answers for its own fields, which is far quicker than an __index function.
type Object interface {
	// Field gives lua.LNil for a name that it lacks. It must not run Lua.
	Field(name string) lua.LValue
}

func asObject(value lua.LValue) Object {
	if userdata, ok := value.(*lua.LUserData); ok {
		object, _ := userdata.Value.(Object)
		return object
	}
	return nil
}

// plainField is subject[name] where that needs no metatable, and otherwise Go's nil.
func plainField(subject lua.LValue, name string) lua.LValue {
	if plain, isTable := subject.(*lua.LTable); isTable {
		return raw.OpenTable(plain).Strings[name]
	}
	if object := asObject(subject); object != nil {
		return object.Field(name)
	}
	return nil
}

// index is subject[key].
func (t *thread) index(subject, key lua.LValue) lua.LValue {
	for range maxMetatableChain {
		plain, isTable := subject.(*lua.LTable)
		if isTable {
			if value := t.rawGet(plain, key); !table.IsNil(value) || table.IsNil(plain.Metatable) {
				return value
			}
		}
		t.vm.charge(hashCost)
		if object := asObject(subject); object != nil {
			name, _ := key.(lua.LString)
			return object.Field(string(name))
		}
		if v, isVector := subject.(Vector); isVector {
			name, _ := key.(lua.LString)
			return cmp.Or(t.vm.vectorField(v, string(name)), lua.LNil)
		}
		switch handler := t.metamethod(subject, "__index").(type) {
		case *lua.LNilType:
			if !isTable {
				t.raiseHere("%s", describeBadIndex(t, t.state.Frame, subject))
			}
			return lua.LNil
		case *lua.LFunction:
			return t.apply(handler, subject, key)
		default:
			subject = handler
		}
	}
	t.raiseHere("loop in gettable")
	return nil
}

// assign is subject[key] = value.
func (t *thread) assign(subject, key, value lua.LValue) {
	for range maxMetatableChain {
		plain, isTable := subject.(*lua.LTable)
		if isTable && (table.IsNil(plain.Metatable) || !table.IsNil(t.rawGet(plain, key))) {
			t.rawSet(plain, key, value)
			return
		}
		if isTable {
			t.checkKey(key)
		}
		t.vm.charge(hashCost)
		switch handler := t.metamethod(subject, "__newindex").(type) {
		case *lua.LNilType:
			if !isTable {
				t.raiseHere("%s", describeBadIndex(t, t.state.Frame, subject))
			}
			t.rawSet(plain, key, value)
			return
		case *lua.LFunction:
			t.apply(handler, subject, key, value)
			return
		default:
			subject = handler
		}
	}
	t.raiseHere("loop in settable")
}

func (t *thread) next(subject *lua.LTable, key lua.LValue) (next, value lua.LValue) {
	next, value, skipped := table.Next(subject, key, &t.vm.boxer)
	if next == nil {
		t.throw(lua.LString("invalid key to 'next'"))
	}
	t.chargeKey(subject, key)
	t.chargeKey(subject, next)
	t.vm.charge(skipped / 3)
	return next, value
}

func (t *thread) length(subject lua.LValue) lua.LValue {
	switch subject := subject.(type) {
	case lua.LString:
		return t.vm.boxer.Int(len(subject))
	case *lua.LTable:
		return t.vm.boxer.Int(t.tableLength(subject))
	}
	handler := t.metamethod(subject, "__len")
	if table.IsNil(handler) {
		t.raiseHere("%s", explain(t, t.state.Frame))
	}
	return t.apply(handler, subject, lua.LNil)
}

func (t *thread) tableLength(subject *lua.LTable) int {
	length, work := table.Len(subject)
	t.vm.charge(work / 2)
	return length
}

// concat joins a range of registers from the right, as far as possible in one piece.
func (t *thread) concat(f *raw.Frame, first, last int) lua.LValue {
	for last > first {
		values, start := t.registers.Values[f.LocalBase:], last-1
		left, right := values[start], values[last]
		var result lua.LValue
		if isText(left) && isText(right) {
			for start > first && isText(values[start-1]) {
				start--
			}
			result = t.join(values[start : last+1])
		} else if handler := t.binaryMetamethod(left, right, "__concat"); !table.IsNil(handler) {
			result = t.apply(handler, left, right)
		} else if isText(left) {
			t.raiseHere("%s", describeOperand(t, f, "concatenate", last))
		} else {
			t.raiseHere("%s", describeOperand(t, f, "concatenate", start))
		}
		t.registers.Values[f.LocalBase+start], last = result, start
	}
	return t.operand(f, first)
}

func (t *thread) join(values []lua.LValue) lua.LValue {
	pieces, length := make([]string, 0, 8), 0
	for _, value := range values {
		piece, _ := t.toText(value)
		pieces, length = append(pieces, piece), length+len(piece)
	}
	t.allocateString(length)
	return lua.LString(strings.Join(pieces, ""))
}

func (t *thread) binaryMetamethod(left, right lua.LValue, event string) lua.LValue {
	if handler := t.metamethod(left, event); !table.IsNil(handler) {
		return handler
	}
	return t.metamethod(right, event)
}

// less is the < operator.
func (t *thread) less(left, right lua.LValue) bool {
	switch l := left.(type) {
	case lua.LNumber:
		if r, ok := right.(lua.LNumber); ok {
			return l < r
		}
	case lua.LString:
		if r, ok := right.(lua.LString); ok {
			t.vm.charge(1 + min(len(l), len(r))/bytesPerCopy)
			return l < r
		}
	}
	handler := t.metamethod(left, "__lt")
	if left.Type() != right.Type() || table.IsNil(handler) || handler != t.metamethod(right, "__lt") {
		t.raiseHere("%s", describeComparison(left, right))
	}
	return lua.LVAsBool(t.apply(handler, left, right))
}

// Strings get metamethods for arithmetic because gopher-lua's own conversion reads "010" as 8.
var stringArithmetic = []libraryFunction{
	coercing("__add", func(a, b float64) float64 { return a + b }),
	coercing("__sub", func(a, b float64) float64 { return a - b }),
	coercing("__mul", func(a, b float64) float64 { return a * b }),
	coercing("__div", func(a, b float64) float64 { return a / b }),
	coercing("__mod", modulo),
	coercing("__pow", math.Pow),
	coercing("__unm", func(a, _ float64) float64 { return -a }),
}

func coercing(event string, operate func(a, b float64) float64) libraryFunction {
	return define(event, func(t *thread) int {
		left, right := t.arg(1), t.arg(max(t.argCount(), 1))
		a, leftOK := t.toNumber(left)
		b, rightOK := t.toNumber(right)
		if leftOK && rightOK {
			return t.giveNumber(operate(a, b))
		}
		if handler := t.metamethod(right, event); right.Type() != lua.LTString && !table.IsNil(handler) {
			return t.give(t.apply(handler, left, right))
		}
		t.fail("%s", explain(t, t.state.Frame.Parent))
		return 0
	})
}
