package vm

import (
	"math"

	lua "github.com/yuin/gopher-lua"

	"emberbox/scripting/vm/compile"
	"emberbox/scripting/vm/raw"
	"emberbox/scripting/vm/table"
)

// While a Lua function runs, the top of the registers is the top of its frame, except between an instruction that leaves any
// number of values and the one that takes them. Every register above the top holds Go's nil.

// interpret runs the thread's frames until base returns, or one returns to Go, or the thread yields. It stands in for
// gopher-lua's loop, which has no budget and spends more on reaching an instruction than most of them take.
//
// Each case is a short cut that runs no other code. What has none falls through to step.
func (t *thread) interpret(base *raw.Frame) {
	v := t.vm
nextFrame:
	f := t.state.Frame
	code, constants, locals := f.Fn.Proto.Code, f.Fn.Proto.Constants, t.registers.Values[f.LocalBase:]
	operand := func(operand int) lua.LValue {
		if operand >= compile.ConstantBit {
			return constants[operand-compile.ConstantBit]
		}
		return locals[operand]
	}
	// branch finishes a test, which is always followed by a jump.
	branch := func(taken bool) {
		if taken {
			v.fuel--
			f.Pc += compile.Instruction(code[f.Pc]).Jump()
		}
		f.Pc++
	}
	for {
		i := compile.Instruction(code[f.Pc])
		f.Pc++
		if v.fuel--; v.fuel < 0 {
			t.interrupt(f)
			locals = t.registers.Values[f.LocalBase:]
		}
		switch i.Op() {
		case lua.OP_MOVE:
			locals[i.A()] = locals[i.B()]
			continue
		case lua.OP_LOADK:
			locals[i.A()] = constants[i.Bx()]
			continue
		case lua.OP_LOADBOOL:
			locals[i.A()] = lua.LBool(i.B() != 0)
			f.Pc += i.C()
			continue
		case lua.OP_GETUPVAL:
			locals[i.A()] = *raw.OpenUpvalue(f.Fn.Upvalues[i.B()]).Variable()
			continue
		case lua.OP_SETUPVAL:
			*raw.OpenUpvalue(f.Fn.Upvalues[i.B()]).Variable() = locals[i.A()]
			continue
		case lua.OP_GETGLOBAL:
			if e := table.Named(raw.OpenTable(f.Fn.Env), raw.NameIn(&constants[i.Bx()])); e != nil && !table.IsNil(e.Value) {
				locals[i.A()] = e.Value
				continue
			}
		case lua.OP_GETTABLEKS:
			subject, name := locals[i.B()], raw.NameIn(&constants[i.C()-compile.ConstantBit])
			if plain, isTable := subject.(*lua.LTable); isTable {
				if e := table.Guess(raw.OpenTable(plain), name); e != nil && !table.IsNil(e.Value) {
					locals[i.A()] = e.Value
					continue
				}
			}
			value := t.field(subject, name)
			t.registers.Values[f.LocalBase+i.A()] = value
			goto nextFrame
		case lua.OP_SETTABLEKS:
			subject, name, value := locals[i.A()], raw.NameIn(&constants[i.B()-compile.ConstantBit]), operand(i.C())
			v.fuel -= storeCost
			if plain, isTable := subject.(*lua.LTable); isTable {
				if e := table.Guess(raw.OpenTable(plain), name); e != nil && !table.IsNil(e.Value) {
					e.Value = value
					continue
				}
			}
			t.setField(subject, name, value)
			goto nextFrame
		case lua.OP_GETTABLE:
			if slot := arraySlot(locals[i.B()], operand(i.C())); slot != nil && !table.IsNil(*slot) {
				v.fuel -= storeCost
				locals[i.A()] = *slot
				continue
			}
		case lua.OP_SETTABLE:
			if slot := arraySlot(locals[i.A()], operand(i.B())); slot != nil && !table.IsNil(*slot) {
				v.fuel -= storeCost
				*slot = operand(i.C())
				continue
			}
		case lua.OP_ADD:
			if a, b, ok := numbers(operand(i.B()), operand(i.C())); ok {
				locals[i.A()] = v.boxer.Float(a + b)
				continue
			}
		case lua.OP_SUB:
			if a, b, ok := numbers(operand(i.B()), operand(i.C())); ok {
				locals[i.A()] = v.boxer.Float(a - b)
				continue
			}
		case lua.OP_MUL:
			if a, b, ok := numbers(operand(i.B()), operand(i.C())); ok {
				locals[i.A()] = v.boxer.Float(a * b)
				continue
			}
		case lua.OP_DIV:
			if a, b, ok := numbers(operand(i.B()), operand(i.C())); ok {
				locals[i.A()] = v.boxer.Float(a / b)
				continue
			}
		case lua.OP_MOD:
			if a, b, ok := numbers(operand(i.B()), operand(i.C())); ok {
				locals[i.A()] = v.boxer.Float(modulo(a, b))
				continue
			}
		case lua.OP_UNM:
			if n, ok := locals[i.B()].(lua.LNumber); ok {
				locals[i.A()] = v.boxer.Float(-float64(n))
				continue
			}
		case lua.OP_NOT:
			locals[i.A()] = lua.LBool(isFalse(locals[i.B()]))
			continue
		case lua.OP_JMP:
			f.Pc += i.Jump()
			continue
		case lua.OP_TEST:
			branch(isFalse(locals[i.A()]) == (i.C() == 0))
			continue
		case lua.OP_EQ:
			if a, b, ok := numbers(operand(i.B()), operand(i.C())); ok {
				branch((a == b) == (i.A() != 0))
				continue
			}
		case lua.OP_LT:
			if a, b, ok := numbers(operand(i.B()), operand(i.C())); ok {
				branch((a < b) == (i.A() != 0))
				continue
			}
		case lua.OP_LE:
			if a, b, ok := numbers(operand(i.B()), operand(i.C())); ok {
				branch((a <= b) == (i.A() != 0))
				continue
			}
		case lua.OP_FORLOOP:
			// FORPREP has made numbers of all three, and no name reaches them.
			loop := locals[i.A() : i.A()+4]
			step, limit := loop[2].(lua.LNumber), loop[1].(lua.LNumber)
			next := loop[0].(lua.LNumber) + step
			if goesOn := step > 0 && next <= limit || step <= 0 && next >= limit; goesOn {
				boxed := v.boxer.Float(float64(next))
				loop[0], loop[3] = boxed, boxed
				f.Pc += i.Jump()
			}
			continue
		case lua.OP_CALL, lua.OP_TAILCALL:
			if yielded := t.callFrom(f, i); yielded {
				return
			}
			goto nextFrame
		case lua.OP_RETURN:
			t.returnFrom(f, i)
			if f == base || f.Parent == nil || f.Parent.Fn.IsG {
				return
			}
			t.reopenFrame(f.Results)
			goto nextFrame
		}
		t.step(f, i)
		goto nextFrame
	}
}

func isFalse(value lua.LValue) bool {
	b, isBool := value.(lua.LBool)
	return isBool && !bool(b) || table.IsNil(value)
}

func numbers(left, right lua.LValue) (a, b float64, ok bool) {
	if a, ok := left.(lua.LNumber); ok {
		if b, ok := right.(lua.LNumber); ok {
			return float64(a), float64(b), true
		}
	}
	return 0, 0, false
}

// The conversion forbids a fused multiply-add, whose result would depend on the processor.
func modulo(a, b float64) float64 { return a - float64(math.Floor(a/b)*b) }

// arraySlot gives nil unless the subject is a table whose array has the key.
func arraySlot(subject, key lua.LValue) *lua.LValue {
	if plain, isTable := subject.(*lua.LTable); isTable {
		if n, isNumber := key.(lua.LNumber); isNumber {
			if array, i := raw.OpenTable(plain).Array, int(n); lua.LNumber(i) == n && uint(i-1) < uint(len(array)) {
				return &array[i-1]
			}
		}
	}
	return nil
}
