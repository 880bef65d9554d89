package vm

import lua "github.com/yuin/gopher-lua"

// A handler that keeps failing is given its own error this many times.
const maxHandlerAttempts = 20

// catch is a pcall or xpcall in progress. It outlives its Go function when a yield crosses it, and is
// then completed by thread.resume.
type catch struct {
	depth   int        // frames, up to and including its own
	results int        // the register of its first result
	handler lua.LValue // Go's nil for pcall
}

func basePcall(t *thread) int {
	t.checkAny(1)
	t.L.Insert(lua.LTrue, 1)
	return t.protect(t.state.Frame.LocalBase, nil)
}

func baseXpcall(t *thread) int {
	fn, handler := t.arg(1), t.checkAny(2)
	t.L.Insert(handler, 1)
	arguments := t.args(1)
	arguments[1], arguments[2] = lua.LTrue, fn
	return t.protect(t.state.Frame.LocalBase+1, handler)
}

// protect runs the call that lies above true on the stack, and counts the results from that true.
func (t *thread) protect(results int, handler lua.LValue) int {
	t.catches = append(t.catches, catch{t.depth(), results, handler})
	if f := t.try(t.registers.Top-results-2, lua.MultRet); f != nil {
		t.settle(f)
	} else {
		t.popCatch()
	}
	return t.registers.Top - results
}

// try makes a call and gives its error, if that can be caught. The frames of the error remain.
func (t *thread) try(arguments, results int) *failure {
	nesting := t.vm.nesting
	caught := recovering(func() { t.call(arguments, results) })
	if caught == nil {
		return nil
	}
	if _, yielding := caught.(suspension); yielding {
		panic(caught)
	}
	f := asFailure(caught)
	if f.fatal {
		panic(f)
	}
	t.vm.nesting = nesting
	return f
}

func recovering(run func()) (caught any) {
	defer func() { caught = recover() }()
	run()
	return nil
}

func (t *thread) popCatch() catch {
	last := len(t.catches) - 1
	c := t.catches[last]
	t.catches[last], t.catches = catch{}, t.catches[:last]
	t.inherited = min(t.inherited, last)
	return c
}

// settle returns to the innermost catch, with false and the error as its results.
func (t *thread) settle(f *failure) {
	c := t.popCatch()
	t.vm.charge(errorCost + t.depth() - c.depth)
	value := f.value
	if c.handler != nil {
		value = t.handle(c.handler, value)
	}
	t.unwind(c.depth, c.results)
	t.push(lua.LFalse, value)
}

func (t *thread) handle(handler, value lua.LValue) lua.LValue {
	t.handling++
	defer func() { t.handling-- }()
	depth, top := t.depth(), t.registers.Top
	for attempt := 0; attempt < maxHandlerAttempts && handler.Type() == lua.LTFunction; attempt++ {
		t.push(handler, value)
		f := t.try(1, 1)
		if f == nil {
			return t.pop()
		}
		t.vm.charge(errorCost)
		t.unwind(depth, top)
		value = f.value
	}
	return lua.LString("error in error handling")
}

// leaveGoFrame pops the frame of a Go function that will not return by itself, and notes how many
// results its caller wants.
func (t *thread) leaveGoFrame() {
	f := t.state.Frame
	t.wanted = f.Results
	t.dropFrames(f.Index)
	t.truncate(f.Base)
}
