package vm

import (
	"math"

	lua "github.com/yuin/gopher-lua"

	"emberbox/scripting/vm/compile"
	"emberbox/scripting/vm/raw"
	"emberbox/scripting/vm/table"
)

// interpret runs the thread's frames until base returns or the thread yields. It stands in for gopher-lua's loop, which
// has no budget and spends more on reaching an instruction than most of them take.
func (t *thread) interpret(base *raw.Frame) {
	if t.state.Frame.Fn.IsG {
		raw.RunGoFrame(t.L)
		return
	}
	for {
		f := t.state.Frame
		if i, yielded := t.sprint(f); yielded || t.step(f, i, base) {
			return
		}
	}
}

// sprint carries out a frame's instructions for as long as each has a short cut: one that runs no Lua, and so leaves
// the frame where it is. It gives the first that has none.
func (t *thread) sprint(f *raw.Frame) (_ compile.Instruction, yielded bool) {
	v, r := t.vm, t.registers
	code, constants, locals := f.Fn.Proto.Code, f.Fn.Proto.Constants, r.Values[f.LocalBase:]
	operand := func(operand int) lua.LValue {
		if operand >= compile.ConstantBit {
			return constants[operand-compile.ConstantBit]
		}
		return locals[operand]
	}
	for {
		i := compile.Instruction(code[f.Pc])
		f.Pc++
		v.charge(1)
		var result lua.LValue // for register A, unless the case continues or returns
		switch i.Op() {
		case lua.OP_MOVE:
			result = locals[i.B()]
		case lua.OP_LOADK:
			result = constants[i.Bx()]
		case lua.OP_LOADBOOL:
			result = lua.LBool(i.B() != 0)
			f.Pc += min(i.C(), 1)
		case lua.OP_GETUPVAL:
			result = f.Fn.Upvalues[i.B()].Value()
		case lua.OP_GETGLOBAL:
			result = raw.OpenTable(f.Fn.Env).Strings[string(constants[i.Bx()].(lua.LString))]
		case lua.OP_GETTABLEKS:
			result = plainField(locals[i.B()], string(operand(i.C()).(lua.LString)))
		case lua.OP_SELF:
			subject := locals[i.B()]
			if name, ok := operand(i.C()).(lua.LString); ok {
				if result = plainField(subject, string(name)); result != nil {
					t.setRegister(f.LocalBase+i.A()+1, subject)
				}
			}
		case lua.OP_SETTABLEKS:
			plain, isTable := locals[i.A()].(*lua.LTable)
			if !isTable || !table.IsNil(plain.Metatable) {
				return i, false
			}
			v.fuel -= storeCost
			t.rawSet(plain, operand(i.B()), operand(i.C()))
			continue
		case lua.OP_ADD, lua.OP_SUB, lua.OP_MUL, lua.OP_DIV, lua.OP_MOD, lua.OP_POW:
			// Numbers never reach gopher-lua, which drops the sign of a zero result and has a different %.
			if a, ok := operand(i.B()).(lua.LNumber); ok {
				if b, ok := operand(i.C()).(lua.LNumber); ok {
					result = v.boxer.Float(v.calculate(i.Op(), float64(a), float64(b)))
				}
			}
		case lua.OP_NOT:
			result = lua.LBool(isFalse(locals[i.B()]))
		case lua.OP_JMP:
			f.Pc += i.Jump()
			continue
		case lua.OP_TEST:
			if isFalse(locals[i.A()]) != (i.C() == 0) {
				f.Pc++
			}
			continue
		case lua.OP_EQ, lua.OP_LT, lua.OP_LE:
			a, leftOK := operand(i.B()).(lua.LNumber)
			b, rightOK := operand(i.C()).(lua.LNumber)
			if !leftOK || !rightOK {
				return i, false
			}
			if holds := a < b && i.Op() != lua.OP_EQ || a == b && i.Op() != lua.OP_LT; holds == (i.A() == 0) {
				f.Pc++
			}
			continue
		case lua.OP_FORLOOP:
			// FORPREP has made numbers of all three, and no name reaches them.
			step, limit := locals[i.A()+2].(lua.LNumber), locals[i.A()+1].(lua.LNumber)
			next := locals[i.A()].(lua.LNumber) + step
			if goesOn := step > 0 && next <= limit || step <= 0 && next >= limit; goesOn {
				locals[i.A()] = v.boxer.Float(float64(next))
				t.setRegister(f.LocalBase+i.A()+3, locals[i.A()])
				f.Pc += i.Jump()
			}
			continue
		case lua.OP_CALL:
			fn, _ := locals[i.A()].(*lua.LFunction)
			if fn == nil || !fn.IsG || !t.stack.HasRoom() {
				return i, false
			}
			if t.callGo(f, fn, i) {
				return i, true
			}
			locals = r.Values[f.LocalBase:]
			continue
		}
		if result == nil {
			return i, false
		}
		locals[i.A()] = result
		r.Top = max(r.Top, f.LocalBase+i.A()+1)
	}
}

func isFalse(value lua.LValue) bool {
	b, isBool := value.(lua.LBool)
	return isBool && !bool(b) || table.IsNil(value)
}

func (v *VM) calculate(op int, a, b float64) float64 {
	switch op {
	case lua.OP_ADD:
		return a + b
	case lua.OP_SUB:
		return a - b
	case lua.OP_MUL:
		return a * b
	case lua.OP_DIV:
		return a / b
	case lua.OP_MOD:
		return modulo(a, b)
	}
	v.charge(callCost)
	return math.Pow(a, b)
}

// callGo is the CALL instruction for a Go function.
func (t *thread) callGo(caller *raw.Frame, fn *lua.LFunction, i compile.Instruction) (yielded bool) {
	t.prepareCall()
	r, at, wanted := t.registers, caller.LocalBase+i.A(), i.C()-1
	if i.B() > 0 {
		t.truncate(at + i.B())
	}
	f := t.stack.Push()
	f.Fn, f.Parent, f.Pc, f.TailCalls = fn, caller, 0, 0
	f.Base, f.ReturnBase, f.LocalBase = at, at, at+1
	f.Arguments, f.Results = r.Top-at-1, wanted
	t.state.Frame = f

	given := fn.GFunction(t.L)
	if given < 0 {
		t.L.Parent = nil
		t.leaveGoFrame()
		return true
	}
	if wanted == lua.MultRet {
		wanted = given
	}
	first := r.Top - given
	for n := range wanted {
		if n < given {
			r.Values[at+n] = r.Values[first+n]
		} else {
			r.Values[at+n] = lua.LNil
		}
	}
	t.truncate(at + wanted)
	r.Top = at + wanted
	t.stack.Pop()
	t.state.Frame = caller
	return false
}
