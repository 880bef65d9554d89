package vm

import (
	lua "github.com/yuin/gopher-lua"

	"emberbox/scripting/vm/compile"
	"emberbox/scripting/vm/raw"
	"emberbox/scripting/vm/table"
)

// step carries out an instruction that has no short cut: here, if it may read a table or call a metamethod, and
// otherwise by paying for it and handing it over.
func (t *thread) step(f *raw.Frame, i compile.Instruction) {
	v, a := t.vm, f.LocalBase+i.A()
	switch i.Op() {
	case lua.OP_GETGLOBAL:
		t.setRegister(a, t.field(f.Fn.Env, raw.NameIn(&f.Fn.Proto.Constants[i.Bx()])))
	case lua.OP_SETGLOBAL:
		v.fuel -= storeCost
		t.setField(f.Fn.Env, raw.NameIn(&f.Fn.Proto.Constants[i.Bx()]), t.registers.Values[a])
	case lua.OP_GETTABLEKS:
		t.setRegister(a, t.field(t.operand(f, i.B()), raw.NameIn(&f.Fn.Proto.Constants[i.C()-compile.ConstantBit])))
	case lua.OP_SETTABLEKS:
		v.fuel -= storeCost
		t.setField(t.registers.Values[a], raw.NameIn(&f.Fn.Proto.Constants[i.B()-compile.ConstantBit]), t.operand(f, i.C()))
	case lua.OP_GETTABLE:
		v.fuel -= storeCost
		t.setRegister(a, t.index(t.operand(f, i.B()), t.operand(f, i.C())))
	case lua.OP_SETTABLE:
		v.fuel -= storeCost
		t.assign(t.registers.Values[a], t.operand(f, i.B()), t.operand(f, i.C()))
	case lua.OP_SELF:
		subject := t.operand(f, i.B())
		if i.C() >= compile.ConstantBit {
			t.setRegister(a, t.field(subject, raw.NameIn(&f.Fn.Proto.Constants[i.C()-compile.ConstantBit])))
		} else {
			t.setRegister(a, t.index(subject, t.operand(f, i.C())))
		}
		t.setRegister(a+1, subject)
	case lua.OP_NEWTABLE:
		made := table.New(i.B(), i.C())
		v.allocateObject(table.Bytes(made))
		t.setRegister(a, made)
	case lua.OP_SETLIST:
		t.setList(f, a, i.B())
	case lua.OP_ADD, lua.OP_SUB, lua.OP_MUL, lua.OP_DIV, lua.OP_MOD, lua.OP_POW:
		t.setRegister(a, t.calculate(i.Op(), t.operand(f, i.B()), t.operand(f, i.C())))
	case lua.OP_UNM:
		t.setRegister(a, t.calculate(i.Op(), t.operand(f, i.B()), t.operand(f, i.B())))
	case lua.OP_EQ, lua.OP_LT, lua.OP_LE:
		v.fuel--
		if t.compare(i.Op(), t.operand(f, i.B()), t.operand(f, i.C())) != (i.A() != 0) {
			f.Pc++
		}
	case lua.OP_CONCAT:
		v.fuel -= storeCost
		t.setRegister(a, t.concat(f, i.B(), i.C()))
	case lua.OP_LEN:
		v.fuel -= storeCost
		t.setRegister(a, t.length(t.operand(f, i.B())))
	case lua.OP_TFORLOOP:
		v.fuel -= storeCost
		t.iterate(f, a, i.C())
	case lua.OP_FORPREP:
		t.prepareFor(a)
		raw.Execute(t.L, uint32(i))
	case lua.OP_VARARG:
		t.spreadExtraArguments(f, a, i.B()-1)
	case lua.OP_CLOSURE:
		upvalues := int(f.Fn.Proto.FunctionPrototypes[i.Bx()].NumUpvalues)
		v.charge(upvalues * v.upvalueCost)
		v.allocateObject(functionBytes + upvalues*upvalueBytes)
		raw.Execute(t.L, uint32(i))
	default:
		raw.Execute(t.L, uint32(i))
	}
}

func (t *thread) operand(f *raw.Frame, operand int) lua.LValue {
	if operand >= compile.ConstantBit {
		return f.Fn.Proto.Constants[operand-compile.ConstantBit]
	}
	return t.registers.Values[f.LocalBase+operand]
}

// setRegister finds the registers only once it has the value, since making that may have moved them.
func (t *thread) setRegister(register int, value lua.LValue) { t.registers.Values[register] = value }

func (t *thread) setList(f *raw.Frame, a, count int) {
	values := t.registers.Values[a+1 : t.registers.Top]
	if count > 0 {
		values = values[:count]
	}
	stored := compile.Instruction(f.Fn.Proto.Code[f.Pc]).Payload()
	t.vm.charge(storeCost + len(values)/2)
	if allocated := table.SetList(t.registers.Values[a].(*lua.LTable), stored, values); allocated > 0 {
		t.vm.allocateObject(allocated)
	}
	if count == 0 {
		t.truncate(a + 1)
		t.reopenFrame(0)
	}
	f.Pc++
}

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

// iterate is the TFORLOOP instruction. It takes a step of pairs or ipairs without a call.
func (t *thread) iterate(f *raw.Frame, base, variables int) {
	loop, v := t.registers.Values[base:base+6], t.vm
	iterator, _ := loop[0].(*lua.LFunction)
	subject, isTable := loop[1].(*lua.LTable)
	position, isNumber := loop[2].(lua.LNumber)
	var ended bool
	switch {
	case isTable && iterator == v.next && variables <= 2:
		loop[3], loop[4] = t.next(subject, loop[2])
		ended = table.IsNil(loop[4])
	case isTable && iterator == v.ipairs && variables <= 2 && isNumber:
		loop[3], loop[4] = v.boxer.Int(int(position)+1), table.GetInt(subject, int(position)+1)
		ended = table.IsNil(loop[4])
	default:
		if iterator == nil && t.metamethod(loop[0], callEvent).Type() != lua.LTFunction {
			t.raiseHere("%s", explain(t, f))
		}
		loop[3], loop[4], loop[5] = loop[0], loop[1], loop[2]
		t.truncate(base + 6)
		t.call(2, variables)
		t.reopenFrame(variables)
		loop = t.registers.Values[base : base+6]
		ended = table.IsNil(loop[3])
	}
	if !ended {
		loop[2] = loop[3]
		f.Pc += compile.Instruction(f.Fn.Proto.Code[f.Pc]).Jump()
	}
	f.Pc++ // over the jump back to the body
}
