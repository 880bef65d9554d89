package vm

import (
	"math"

	lua "github.com/yuin/gopher-lua"

	"emberbox/scripting/vm/compile"
	"emberbox/scripting/vm/raw"
	"emberbox/scripting/vm/table"
)

// step carries out an instruction that has no short cut: here, where gopher-lua's version is wrong or unbounded, and
// otherwise by paying for it and handing it over. It reports whether the interpreter is to return.
func (t *thread) step(f *raw.Frame, i compile.Instruction, base *raw.Frame) (done bool) {
	v, a := t.vm, f.LocalBase+i.A()
	switch i.Op() {
	case lua.OP_GETGLOBAL:
		t.setRegister(a, t.index(f.Fn.Env, f.Fn.Proto.Constants[i.Bx()]))
	case lua.OP_GETTABLE, lua.OP_GETTABLEKS:
		v.fuel -= storeCost
		t.setRegister(a, t.index(t.operand(f, i.B()), t.operand(f, i.C())))
	case lua.OP_SELF:
		subject := t.operand(f, i.B())
		t.setRegister(a, t.index(subject, t.operand(f, i.C())))
		t.setRegister(a+1, subject)
	case lua.OP_SETTABLE, lua.OP_SETTABLEKS:
		v.fuel -= storeCost
		t.assign(t.registers.Values[a], t.operand(f, i.B()), t.operand(f, i.C()))
	case lua.OP_SETGLOBAL:
		v.fuel -= storeCost
		t.assign(f.Fn.Env, f.Fn.Proto.Constants[i.Bx()], t.registers.Values[a])
	case lua.OP_SETLIST:
		t.setList(f, a, i.B())
	case lua.OP_CONCAT:
		v.fuel -= storeCost
		t.setRegister(a, t.concat(f, i.B(), i.C()))
	case lua.OP_LEN:
		v.fuel -= storeCost
		t.setRegister(a, t.length(t.operand(f, i.B())))
	case lua.OP_TFORLOOP:
		v.fuel -= storeCost
		return !t.iterate(f, a, i.C()) && raw.Execute(t.L, uint32(i), base)
	default:
		t.prepare(f, i)
		return raw.Execute(t.L, uint32(i), base)
	}
	return false
}

// prepare pays for an instruction that gopher-lua is about to carry out, and mends what it would get wrong.
func (t *thread) prepare(f *raw.Frame, i compile.Instruction) {
	switch v := t.vm; i.Op() {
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

func (t *thread) setList(f *raw.Frame, a, count int) {
	values := t.registers.Values[a+1 : t.registers.Top]
	if count > 0 {
		values = values[:count]
	}
	stored := compile.Instruction(f.Fn.Proto.Code[f.Pc]).Payload()
	t.vm.charge(storeCost + len(values)/2)
	t.vm.allocateObject(table.SetList(t.registers.Values[a].(*lua.LTable), stored, values))
	f.Pc++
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
			t.raiseHere("'for' %s must be a number", what)
		}
		t.registers.Values[base+i] = lua.LNumber(n)
	}
}

// iterate takes a step of pairs or ipairs without a call, and is false for any other iterator.
func (t *thread) iterate(f *raw.Frame, base, variables int) bool {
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
		return false
	}
	if table.IsNil(value) {
		f.Pc++ // over the jump back to the body
		return true
	}
	values[base+2], values[base+3] = key, key
	t.setRegister(base+4, value)
	f.Pc += 1 + compile.Instruction(f.Fn.Proto.Code[f.Pc]).Jump()
	return true
}
