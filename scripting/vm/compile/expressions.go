package compile

import (
	lua "github.com/yuin/gopher-lua"

	"emberbox/scripting/vm/syntax"
)

const (
	allValues = -1
	// Longer keys are looked up by the metered instruction, since hashing them takes time.
	maxPlainKey = 128
	listBatch   = 50
	maxSizeHint = 511
)

var (
	unaryOps      = map[string]int{"-": lua.OP_UNM, "not": lua.OP_NOT, "#": lua.OP_LEN}
	arithmeticOps = map[string]int{
		"+": lua.OP_ADD, "-": lua.OP_SUB, "*": lua.OP_MUL, "/": lua.OP_DIV, "%": lua.OP_MOD, "^": lua.OP_POW,
	}
)

func unwrap(e syntax.Expr) syntax.Expr {
	for {
		paren, ok := e.(*syntax.Paren)
		if !ok {
			return e
		}
		e = paren.Inner
	}
}

// store puts the first value of e in a register: a local's, or the first free one. A local is
// written only by the last instruction, so e may read it.
func (f *function) store(e syntax.Expr, to int) {
	scratch := f.free
	switch e := unwrap(e).(type) {
	case *syntax.Constant:
		f.emitBx(lua.OP_LOADK, to, f.constant(e.Value))
	case *syntax.Local:
		if e.Owner == f.source {
			f.move(to, f.registers[e])
		} else {
			f.emit(lua.OP_GETUPVAL, to, f.upvalue(e), 0)
		}
	case *syntax.Global:
		f.line = e.Line
		f.emitBx(lua.OP_GETGLOBAL, to, f.global(e))
	case *syntax.Function:
		f.closure(e, to)
	case *syntax.Unary:
		operand := f.register(e.Operand)
		f.line = e.Line
		f.emit(unaryOps[e.Operator], to, operand, 0)
	case *syntax.Fold:
		f.fold(e, to)
	case *syntax.Concat:
		for _, operand := range e.Operands {
			f.push(operand)
		}
		f.line = e.Line
		f.emit(lua.OP_CONCAT, to, scratch, f.free-1)
	case *syntax.Path:
		f.path(e, to, 1)
	case *syntax.Dots:
		f.emit(lua.OP_VARARG, scratch, 2, 0)
		f.move(to, scratch)
	case *syntax.Table:
		f.table(e)
		f.move(to, scratch)
	case *syntax.Logical:
		f.logical(e)
		f.move(to, scratch)
	}
	f.free = scratch
}

// push puts the first value of e in a new register.
func (f *function) push(e syntax.Expr) int {
	f.store(e, f.free)
	return f.reserve(1)
}

// register gives a register that holds e, without copying a local.
func (f *function) register(e syntax.Expr) int {
	if local, ok := unwrap(e).(*syntax.Local); ok && local.Owner == f.source {
		return f.registers[local]
	}
	return f.push(e)
}

// operand is like register, but may give a constant.
func (f *function) operand(e syntax.Expr) int {
	if constant, ok := unwrap(e).(*syntax.Constant); ok {
		if index := f.constant(constant.Value); index < ConstantBit {
			return index | ConstantBit
		}
	}
	return f.register(e)
}

// namesKey reports whether an operand is a short string, and if so makes a name of it.
func (f *function) namesKey(operand int) bool {
	if operand < ConstantBit {
		return false
	}
	key, ok := f.proto.Constants[operand-ConstantBit].(lua.LString)
	if !ok || len(key) > maxPlainKey {
		return false
	}
	f.name(operand - ConstantBit)
	return true
}

func hasManyValues(e syntax.Expr) bool {
	path, isPath := e.(*syntax.Path)
	_, isDots := e.(*syntax.Dots)
	return isDots || isPath && path.EndsInCall()
}

// spread puts count values of a call or `...`, or allValues, in the registers from the first free one.
func (f *function) spread(e syntax.Expr, count int) {
	first := f.free
	f.reserve(max(count, 0))
	f.free = first
	if path, ok := e.(*syntax.Path); ok {
		f.path(path, first, count)
	} else {
		f.emit(lua.OP_VARARG, first, count+1, 0)
	}
	f.free = first + max(count, 0)
}

// pushAll pushes a list and gives its length, or allValues if that is known only at run time.
func (f *function) pushAll(list []syntax.Expr) int {
	for i, e := range list {
		if i == len(list)-1 && hasManyValues(e) {
			f.spread(e, allValues)
			return allValues
		}
		f.push(e)
	}
	return len(list)
}

// pushExactly pushes a list, cut or padded with nil to count values.
func (f *function) pushExactly(list []syntax.Expr, count int) {
	end := f.free + count
	for i, e := range list {
		if i == len(list)-1 && hasManyValues(e) {
			f.spread(e, max(end-f.free, 0))
		} else {
			f.push(e)
		}
	}
	if f.free < end {
		f.emit(lua.OP_LOADNIL, f.reserve(end-f.free), end-1, 0)
	}
	f.free = end
}

func (f *function) fold(e *syntax.Fold, to int) {
	scratch := f.free
	left := f.operand(e.First)
	leftMadeAt := f.madeAt(e.First)
	for i, link := range e.Links {
		result := scratch
		if i == len(e.Links)-1 {
			result = to
		}
		right := f.operand(link.Operand)
		f.markTemporary(leftMadeAt, f.madeAt(link.Operand))
		f.line = link.Line
		if op, ok := arithmeticOps[link.Operator]; ok {
			f.emit(op, result, left, right)
		} else {
			holds := f.compare(link.Operator, left, right, true)
			f.emit(lua.OP_LOADBOOL, result, 0, 1)
			f.land(holds)
			f.emit(lua.OP_LOADBOOL, result, 1, 0)
		}
		f.free = scratch
		left, leftMadeAt = f.reserve(1), f.pc()-1
	}
}

// madeAt follows the compiling of an operand. It gives the instruction that made it, or -1 if that cannot be arithmetic.
func (f *function) madeAt(operand syntax.Expr) int {
	if _, isFold := unwrap(operand).(*syntax.Fold); isFold {
		return f.pc() - 1
	}
	return -1
}

// markTemporary is told what made the operands of the arithmetic or the comparison that comes next.
func (f *function) markTemporary(madeAt ...int) {
	for _, pc := range madeAt {
		if pc < f.lastCall {
			continue
		}
		if op := Instruction(f.proto.Code[pc]).Variant(); lua.OP_ADD <= op && op <= lua.OP_MOD {
			f.proto.Code[pc] += uint32(temporaryOffset) << 26
		}
	}
}

// path follows the steps of e. If the last is a call, results says how many values it leaves.
func (f *function) path(e *syntax.Path, to, results int) {
	scratch := f.free
	value := f.register(e.Base)
	for i, step := range e.Steps {
		result, count := scratch, 1
		if i == len(e.Steps)-1 {
			result, count = to, results
		}
		if step.Call {
			f.call(step, value, scratch, count)
			f.move(result, scratch)
		} else {
			key, op := f.operand(step.Key), lua.OP_GETTABLE
			if f.namesKey(key) {
				op = lua.OP_GETTABLEKS
			}
			f.line = step.Line
			f.emit(op, result, value, key)
		}
		f.free = scratch
		value = f.reserve(1)
	}
}

func (f *function) call(step syntax.Step, callee, base, results int) {
	if step.Key != nil {
		name := f.operand(step.Key)
		if name >= ConstantBit && !f.namesKey(name) {
			name = f.push(step.Key)
		}
		f.line = step.Line
		f.emit(lua.OP_SELF, base, callee, name)
		f.free = base
		f.reserve(2)
	} else {
		f.move(base, callee)
		f.free = base
		f.reserve(1)
	}
	width := 0
	if f.pushAll(step.Args) != allValues {
		width = f.free - base
	}
	f.line = step.Line
	f.emit(lua.OP_CALL, base, width, results+1)
	f.lastCall = f.pc()
}

func (f *function) setField(table, key, value int) {
	op := lua.OP_SETTABLE
	if f.namesKey(key) {
		op = lua.OP_SETTABLEKS
	}
	f.emit(op, table, key, value)
}

// table builds a constructor in the first free register.
func (f *function) table(e *syntax.Table) {
	items := 0
	for _, field := range e.Fields {
		if field.Key == nil {
			items++
		}
	}
	table := f.reserve(1)
	f.emit(lua.OP_NEWTABLE, table, min(items, maxSizeHint), min(len(e.Fields)-items, maxSizeHint))
	stored, pending := 0, 0
	flush := func(count int) {
		f.emit(lua.OP_SETLIST, table, count, 0)
		f.word(lua.OP_NOP, stored)
		stored, pending = stored+pending, 0
	}
	for i, field := range e.Fields {
		if pending == listBatch {
			flush(pending)
		}
		f.free = table + 1 + pending
		switch {
		case field.Key != nil:
			key := f.operand(field.Key)
			value := f.operand(field.Value)
			f.line = field.Line
			f.setField(table, key, value)
		case i == len(e.Fields)-1 && hasManyValues(field.Value):
			f.spread(field.Value, allValues)
			flush(0)
		default:
			f.push(field.Value)
			pending++
		}
	}
	if pending > 0 {
		flush(pending)
	}
}
