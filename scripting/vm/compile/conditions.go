package compile

import (
	lua "github.com/yuin/gopher-lua"

	"emberbox/scripting/vm/syntax"
)

func flag(set bool) int {
	if set {
		return 1
	}
	return 0
}

// branch emits code that jumps if the truth of e equals when, and gives the jumps.
func (f *function) branch(e syntax.Expr, when bool) []int {
	defer func(free int) { f.free = free }(f.free)
	switch e := unwrap(e).(type) {
	case *syntax.Constant:
		if lua.LVAsBool(e.Value) != when {
			return nil
		}
		return []int{f.jump(lua.OP_JMP, 0)}
	case *syntax.Unary:
		if e.Operator == "not" {
			return f.branch(e.Operand, !when)
		}
	case *syntax.Logical:
		return f.branchOnRun(e, when)
	case *syntax.Fold:
		last := e.Links[len(e.Links)-1]
		if _, arithmetic := arithmeticOps[last.Operator]; arithmetic {
			break
		}
		first := e.First
		if len(e.Links) > 1 {
			first = &syntax.Fold{First: first, Links: e.Links[:len(e.Links)-1]}
		}
		left := f.operand(first)
		leftMadeAt := f.madeAt(first)
		right := f.operand(last.Operand)
		f.markTemporary(leftMadeAt, f.madeAt(last.Operand))
		f.line = last.Line
		return []int{f.compare(last.Operator, left, right, when)}
	}
	return []int{f.test(f.register(e), when)}
}

func (f *function) branchOnRun(e *syntax.Logical, when bool) []int {
	deciding, last := !e.And, len(e.Operands)-1
	var early []int
	for _, operand := range e.Operands[:last] {
		early = append(early, f.branch(operand, deciding)...)
	}
	jumps := f.branch(e.Operands[last], when)
	if when == deciding {
		return append(jumps, early...)
	}
	f.land(early...)
	return jumps
}

func (f *function) test(register int, when bool) int {
	f.emit(lua.OP_TEST, register, 0, flag(when))
	return f.jump(lua.OP_JMP, 0)
}

func (f *function) compare(operator string, left, right int, when bool) int {
	switch operator {
	case "==":
		f.emit(lua.OP_EQ, flag(when), left, right)
	case "~=":
		f.emit(lua.OP_EQ, flag(!when), left, right)
	case "<":
		f.emit(lua.OP_LT, flag(when), left, right)
	case ">":
		f.emit(lua.OP_LT, flag(when), right, left)
	case "<=":
		f.emit(lua.OP_LE, flag(when), left, right)
	case ">=":
		f.emit(lua.OP_LE, flag(when), right, left)
	}
	return f.jump(lua.OP_JMP, 0)
}

// logical leaves the value of a run of `and` or `or` in the first free register.
func (f *function) logical(e *syntax.Logical) {
	result, last := f.free, len(e.Operands)-1
	var decided []int
	for _, operand := range e.Operands[:last] {
		// In `condition and x or y` the value of the condition is never needed.
		var failed []int
		if inner, ok := unwrap(operand).(*syntax.Logical); ok && inner.And && !e.And {
			conditions := inner.Operands[:len(inner.Operands)-1]
			failed = f.branchOnRun(&syntax.Logical{And: true, Operands: conditions}, false)
			operand = inner.Operands[len(conditions)]
		}
		f.store(operand, result)
		decided = append(decided, f.test(result, !e.And))
		f.land(failed...)
	}
	f.store(e.Operands[last], result)
	f.land(decided...)
}
