package vm

import (
	"math"

	lua "github.com/yuin/gopher-lua"

	"emberbox/scripting/vm/compile"
	"emberbox/scripting/vm/raw"
	"emberbox/scripting/vm/table"
)

// These instructions allocate, take unbounded time, or need help to behave as in Lua 5.1.
var watched = [64]bool{
	lua.OP_NOP: true, lua.OP_CALL: true, lua.OP_TAILCALL: true, lua.OP_VARARG: true, lua.OP_NEWTABLE: true,
	lua.OP_CLOSURE: true, lua.OP_EQ: true, lua.OP_LT: true, lua.OP_LE: true, lua.OP_FORPREP: true,
}

// Done runs before each instruction. It never reports cancellation: it stops a script by panicking.
func (t *thread) Done() <-chan struct{} {
	f, v := t.state.Frame, t.vm
	i := compile.Instruction(f.Fn.Proto.Code[f.Pc-1])
	if v.fuel--; v.fuel < 0 || watched[i.Op()] {
		t.inspect(f, i)
	}
	return nil
}

func (t *thread) inspect(f *raw.Frame, i compile.Instruction) {
	v := t.vm
	if v.fuel < 0 {
		v.refuel()
	}
	switch i.Op() {
	case lua.OP_NOP:
		if next := compile.Instruction(f.Fn.Proto.Code[f.Pc]); lua.OP_ADD <= next.Op() && next.Op() <= lua.OP_POW {
			t.calculate(f, next)
		} else {
			t.substitute(f, i)
		}
	case lua.OP_CALL, lua.OP_TAILCALL:
		t.prepareCall()
	case lua.OP_EQ, lua.OP_LT, lua.OP_LE:
		v.fuel--
		if left, ok := t.operand(f, i.B()).(lua.LString); ok {
			if right, ok := t.operand(f, i.C()).(lua.LString); ok {
				v.charge(comparisonCost(i.Op(), string(left), string(right)))
			}
		}
	case lua.OP_VARARG:
		v.charge(f.Arguments / 2)
	case lua.OP_NEWTABLE:
		v.allocateObject(table.HeaderBytes + i.B()*slotBytes)
	case lua.OP_CLOSURE:
		upvalues := int(f.Fn.Proto.FunctionPrototypes[i.Bx()].NumUpvalues)
		v.charge(upvalues * v.upvalueCost)
		v.allocateObject(functionBytes + upvalues*upvalueBytes)
	case lua.OP_FORPREP:
		t.prepareFor(f.LocalBase + i.A())
	}
}

func comparisonCost(op int, left, right string) int {
	switch {
	case op != lua.OP_EQ:
		return min(len(left), len(right)) / bytesPerScan
	case len(left) != len(right):
		return 0
	}
	return len(left) / (4 * bytesPerCopy)
}

func (t *thread) operand(f *raw.Frame, operand int) lua.LValue {
	if operand >= compile.ConstantBit {
		return f.Fn.Proto.Constants[operand-compile.ConstantBit]
	}
	return t.registers.Values[f.LocalBase+operand]
}

func (t *thread) setRegister(register int, value lua.LValue) {
	r := t.registers
	r.Values[register] = value
	r.Top = max(r.Top, register+1)
}

// substitute carries out the instruction after a marker, and makes the interpreter skip it.
func (t *thread) substitute(f *raw.Frame, marker compile.Instruction) {
	i := compile.Instruction(f.Fn.Proto.Code[f.Pc])
	f.Pc++
	a := f.LocalBase + i.A()
	t.vm.fuel -= storeCost
	switch i.Op() {
	case lua.OP_GETTABLE:
		t.setRegister(a, t.index(t.operand(f, i.B()), t.operand(f, i.C())))
	case lua.OP_SETTABLE, lua.OP_SETTABLEKS:
		t.assign(t.registers.Values[a], t.operand(f, i.B()), t.operand(f, i.C()))
	case lua.OP_SETGLOBAL:
		t.assign(f.Fn.Env, f.Fn.Proto.Constants[i.Bx()], t.registers.Values[a])
	case lua.OP_SETLIST:
		values := t.registers.Values[a+1 : t.registers.Top]
		if i.B() > 0 {
			values = values[:i.B()]
		}
		t.vm.charge(len(values) / 2)
		t.vm.allocateObject(table.SetList(t.registers.Values[a].(*lua.LTable), marker.Payload(), values))
	case lua.OP_CONCAT:
		t.setRegister(a, t.concat(f, i.B(), i.C()))
	case lua.OP_LEN:
		t.setRegister(a, t.length(t.operand(f, i.B())))
	case lua.OP_TFORLOOP:
		t.iterate(f, a, i.C())
	}
}

// calculate does arithmetic on two numbers, because the interpreter drops the sign of a zero result and
// has a different %. Other operands are left to it and its metamethods.
func (t *thread) calculate(f *raw.Frame, i compile.Instruction) {
	a, leftOK := t.operand(f, i.B()).(lua.LNumber)
	b, rightOK := t.operand(f, i.C()).(lua.LNumber)
	if !leftOK || !rightOK {
		return
	}
	f.Pc++
	switch i.Op() {
	case lua.OP_ADD:
		a += b
	case lua.OP_SUB:
		a -= b
	case lua.OP_MUL:
		a *= b
	case lua.OP_DIV:
		a /= b
	case lua.OP_MOD:
		a = lua.LNumber(modulo(float64(a), float64(b)))
	case lua.OP_POW:
		t.vm.charge(callCost)
		a = lua.LNumber(math.Pow(float64(a), float64(b)))
	}
	t.setRegister(f.LocalBase+i.A(), t.vm.Number(float64(a)))
}

// The conversion forbids a fused multiply-add, whose result would depend on the processor.
func modulo(a, b float64) float64 { return a - float64(math.Floor(a/b)*b) }

func (t *thread) prepareFor(base int) {
	for i, what := range [...]string{"initial value", "limit", "step"} {
		value := t.registers.Values[base+i]
		if _, ok := value.(lua.LNumber); ok {
			continue
		}
		n, ok := t.toNumber(value)
		if !ok {
			t.raiseHere("'for' " + what + " must be a number")
		}
		t.registers.Values[base+i] = lua.LNumber(n)
	}
}

// iterate takes a step of pairs or ipairs without a call, and leaves other iterators to the interpreter.
func (t *thread) iterate(f *raw.Frame, base, variables int) {
	values, v := t.registers.Values, t.vm
	iterator, _ := values[base].(*lua.LFunction)
	subject, isTable := values[base+1].(*lua.LTable)
	position, isNumber := values[base+2].(lua.LNumber)
	var key, value lua.LValue
	switch {
	case isTable && iterator == v.next && variables <= 2:
		key, value = t.next(subject, values[base+2])
	case isTable && iterator == v.ipairs && variables <= 2 && isNumber:
		key, value = v.boxer.Int(int(position)+1), table.GetInt(subject, int(position)+1)
	default:
		f.Pc--
		return
	}
	if table.IsNil(value) {
		f.Pc++ // over the jump back to the body
		return
	}
	values[base+2], values[base+3] = key, key
	t.setRegister(base+4, value)
	f.Pc += 1 + compile.Instruction(f.Fn.Proto.Code[f.Pc]).Jump()
}
