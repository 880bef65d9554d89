package compile

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"emberbox/scripting/vm/syntax"
)

type loop struct {
	outer  *loop
	locals int // how many were in scope before it
	breaks []int
}

func (f *function) statements(body []syntax.Stmt) {
	scope := len(f.active)
	for _, s := range body {
		if label, isLabel := s.(*syntax.Label); isLabel {
			f.label(label, scope)
			continue
		}
		f.statement(s)
		f.free = len(f.active)
	}
}

func (f *function) block(body []syntax.Stmt, locals ...*syntax.Local) {
	scope := len(f.active)
	f.activate(locals...)
	f.statements(body)
	f.closeUpvalues(scope)
	f.deactivate(scope)
}

func (f *function) statement(s syntax.Stmt) {
	switch s := s.(type) {
	case *syntax.Declare:
		f.markStop(s.Line)
		if s.Recursive {
			f.activate(s.Locals...)
			f.store(s.Values[0], f.free-1)
		} else {
			f.pushExactly(s.Values, len(s.Locals))
			f.activate(s.Locals...)
		}
	case *syntax.Assign:
		f.assign(s)
	case *syntax.Path:
		f.markStop(s.Steps[0].Line)
		f.spread(s, 0)
	case *syntax.Do:
		f.block(s.Body)
	case *syntax.If:
		f.ifStatement(s)
	case *syntax.Return:
		f.returnStatement(s)
	case *syntax.Goto:
		f.gotoStatement(s)
	case *syntax.Break:
		f.markStop(s.Line)
		f.closeUpvalues(f.loop.locals)
		f.loop.breaks = append(f.loop.breaks, f.jump(lua.OP_JMP, 0))
	default:
		f.loopStatement(s)
	}
}

func (f *function) ifStatement(s *syntax.If) {
	var finished []int
	for i, arm := range s.Arms {
		f.markStop(arm.Line)
		skipped := f.branch(arm.Condition, false)
		f.block(arm.Body)
		if i < len(s.Arms)-1 || len(s.Else) > 0 {
			finished = append(finished, f.jump(lua.OP_JMP, 0))
		}
		f.land(skipped...)
	}
	f.block(s.Else)
	f.land(finished...)
}

func (f *function) returnStatement(s *syntax.Return) {
	f.markStop(s.Line)
	if len(s.Values) == 1 && !hasManyValues(s.Values[0]) {
		f.emit(lua.OP_RETURN, f.register(s.Values[0]), 2, 0)
		return
	}
	first := f.free
	count := f.pushAll(s.Values)
	if len(s.Values) == 1 {
		if last := Instruction(f.proto.Code[f.pc()-1]); last.Op() == lua.OP_CALL {
			f.proto.Code[f.pc()-1] = uint32(lua.OP_TAILCALL<<26 | last.Payload())
		}
	}
	f.emit(lua.OP_RETURN, first, count+1, 0)
}

func (f *function) loopStatement(s syntax.Stmt) {
	f.loop = &loop{outer: f.loop, locals: len(f.active)}
	switch s := s.(type) {
	case *syntax.While:
		f.markStop(s.Line)
		start := f.pc()
		f.loop.breaks = f.branch(s.Condition, false)
		f.block(s.Body)
		f.aim(start, f.jump(lua.OP_JMP, 0))
	case *syntax.Repeat:
		f.repeat(s)
	case *syntax.NumericFor:
		f.numericFor(s)
	case *syntax.GenericFor:
		f.genericFor(s)
	}
	f.deactivate(f.loop.locals)
	f.land(f.loop.breaks...)
	f.loop = f.loop.outer
}

func (f *function) repeat(s *syntax.Repeat) {
	start, scope := f.pc(), len(f.active)
	f.statements(s.Body)
	f.markStop(s.Line)
	if !f.capturedFrom(scope) {
		f.aim(start, f.branch(s.Condition, false)...)
		return
	}
	finished := f.branch(s.Condition, true)
	f.closeUpvalues(scope)
	f.aim(start, f.jump(lua.OP_JMP, 0))
	f.land(finished...)
	f.closeUpvalues(scope)
}

// loopBody has a stop on every turn, even if it is on the line of its `for`.
func (f *function) loopBody(body []syntax.Stmt, variables ...*syntax.Local) {
	f.stopLine = 0
	f.block(body, variables...)
}

func (f *function) activateHidden(names ...string) {
	for _, name := range names {
		f.activate(&syntax.Local{Name: name})
	}
}

func (f *function) numericFor(s *syntax.NumericFor) {
	f.markStop(s.Line)
	base := f.push(s.Start)
	f.push(s.Limit)
	f.push(s.Step)
	f.activateHidden("(for index)", "(for limit)", "(for step)")
	f.line = s.Line
	entry := f.jump(lua.OP_FORPREP, base)
	f.loopBody(s.Body, s.Variable)
	f.land(entry)
	f.line = s.Line
	f.aim(entry+1, f.jump(lua.OP_FORLOOP, base))
}

func (f *function) genericFor(s *syntax.GenericFor) {
	f.markStop(s.Line)
	base := f.free
	f.pushExactly(s.Values, 3)
	f.activateHidden("(for generator)", "(for state)", "(for control)")
	f.reserve(3) // the iterator is called on a copy of those three
	entry := f.jump(lua.OP_JMP, 0)
	f.loopBody(s.Body, s.Variables...)
	f.land(entry)
	f.line = s.ValuesLine
	f.emit(lua.OP_TFORLOOP, base, 0, len(s.Variables))
	f.aim(entry+1, f.jump(lua.OP_JMP, 0))
}

// place is the target of an assignment, with its table and key already evaluated.
type place struct {
	target     syntax.Expr
	table, key int
}

func (f *function) assign(s *syntax.Assign) {
	f.markStop(s.Line)
	var places []place
	for _, target := range s.Targets {
		if local, ok := target.(*syntax.Local); ok && local.Owner == f.source {
			f.preserve(f.registers[local], places)
		}
		places = append(places, f.place(target))
	}
	// As in the reference implementation, the last value goes straight home and the rest follow in reverse.
	first, last := f.free, len(places)-1
	if len(s.Values) == len(places) {
		for _, value := range s.Values[:last] {
			f.push(value)
		}
		f.assignExpression(places[last], s.Values[last], s.Line)
		places = places[:last]
	} else {
		f.pushExactly(s.Values, len(places))
	}
	f.line = s.Line
	for i, p := range slices.Backward(places) {
		f.assignOperand(p, first+i)
	}
}

func (f *function) place(target syntax.Expr) place {
	path, ok := target.(*syntax.Path)
	if !ok {
		return place{target, -1, -1}
	}
	owner, last := path.Base, len(path.Steps)-1
	if last > 0 {
		owner = &syntax.Path{Base: path.Base, Steps: path.Steps[:last]}
	}
	table := f.register(owner)
	return place{target, table, f.operand(path.Steps[last].Key)}
}

// preserve gives earlier places their own copy of a local that is about to be assigned.
func (f *function) preserve(local int, places []place) {
	if !slices.ContainsFunc(places, func(p place) bool { return p.table == local || p.key == local }) {
		return
	}
	saved := f.reserve(1)
	f.move(saved, local)
	for i := range places {
		if places[i].table == local {
			places[i].table = saved
		}
		if places[i].key == local {
			places[i].key = saved
		}
	}
}

func (f *function) assignExpression(p place, value syntax.Expr, line int) {
	if local, ok := p.target.(*syntax.Local); ok && local.Owner == f.source {
		f.store(value, f.registers[local])
		return
	}
	evaluate := f.register
	if p.table >= 0 {
		evaluate = f.operand
	}
	operand := evaluate(value)
	f.line = line
	f.assignOperand(p, operand)
}

func (f *function) assignOperand(p place, value int) {
	switch target := p.target.(type) {
	case *syntax.Global:
		f.emitBx(lua.OP_SETGLOBAL, value, f.global(target))
	case *syntax.Local:
		if target.Owner == f.source {
			f.move(f.registers[target], value)
		} else {
			f.emit(lua.OP_SETUPVAL, value, f.upvalue(target), 0)
		}
	default:
		f.setField(p.table, p.key, value)
	}
}
