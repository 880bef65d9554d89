package vm

import (
	"fmt"
	"time"

	lua "github.com/yuin/gopher-lua"

	"emberbox/scripting/vm/raw"
)

const (
	maxFrames    = 20_000
	maxSegments  = maxFrames / raw.SegmentFrames
	maxNesting   = 200 // calls from Go back into Lua, which use the Go stack
	maxRegisters = 1 << 20
	// An xpcall handler may go this much deeper, so that it can report a stack overflow.
	handlerFrames = 200
	// gopher-lua's own limit is never reached, since its error path can panic.
	registerCeiling = 4 * maxRegisters
)

var tooNested = fmt.Sprintf("stack overflow (more than %d nested pcalls, coroutines, metamethods and callbacks)", maxNesting)

// thread is the main thread, a coroutine or a task. It poses as the context of its LState, which is how a
// function that is given only the LState finds it.
type thread struct {
	vm        *VM
	L         *lua.LState
	state     *raw.State
	registers *raw.Registers
	stack     *raw.Stack
	paidSlots int // registers already counted as allocated
	handling  int // xpcall handlers in progress
	catches   []catch
	coroutine
}

func (v *VM) adopt(L *lua.LState) *thread {
	state := raw.OpenState(L)
	t := &thread{vm: v, L: L, state: state, registers: state.Registers, stack: state.Stack()}
	t.paidSlots = len(t.registers.Values)
	state.Context, state.Loop = t, nestedLoop
	return t
}

func threadOf(L *lua.LState) *thread { return raw.OpenState(L).Context.(*thread) }

// nestedLoop wraps every entry into the interpreter: from Go, a metamethod or an iterator.
func nestedLoop(L *lua.LState, base *raw.Frame) {
	t := threadOf(L)
	v := t.vm
	nesting := v.nesting
	if nesting >= maxNesting {
		t.raiseHere("%s", tooNested)
	}
	v.nesting++
	t.prepareCall()
	t.interpret(base)
	v.nesting = nesting
}

// prepareCall pays for a call and makes sure that the stacks can take it.
func (t *thread) prepareCall() {
	t.vm.charge(callCost + t.vm.upvalueCost)
	if int(t.stack.Segment)+2 >= len(t.stack.Segments) {
		t.growFrames()
	}
	if len(t.registers.Values) != t.paidSlots || t.registers.Top > maxRegisters {
		t.payForRegisters()
	}
}

func (t *thread) growFrames() {
	have := len(t.stack.Segments)
	if have >= maxSegments {
		// Beyond the limit every call comes through here, so there is always a segment to spare.
		if t.stack.Depth() >= maxFrames+min(t.handling, 1)*handlerFrames {
			t.raiseHere("stack overflow")
		}
		if int(t.stack.Segment)+2 > have {
			t.stack.Segments = append(t.stack.Segments, nil)
		}
		return
	}
	length := min(2*have, maxSegments)
	segments := make([]*[raw.SegmentFrames]raw.Frame, length)
	copy(segments, t.stack.Segments)
	t.stack.Segments = segments
	t.vm.allocate((length - have) * raw.SegmentFrames * frameBytes)
}

func (t *thread) payForRegisters() {
	r := t.registers
	grown := len(r.Values) - t.paidSlots
	t.paidSlots, r.GrowBy = len(r.Values), len(r.Values)
	t.vm.allocate(max(grown, 0) * slotBytes)
	if r.Top > maxRegisters+min(t.handling, 1)*maxRegisters/2 {
		t.raiseHere("stack overflow")
	}
}

func (t *thread) push(values ...lua.LValue) {
	r := t.registers
	for _, value := range values {
		if value == nil {
			value = lua.LNil
		}
		if r.Top < len(r.Values) {
			r.Values[r.Top] = value
			r.Top++
		} else {
			r.GrowBy = max(r.GrowBy, len(values))
			t.L.Push(value)
		}
	}
}

func (t *thread) pop() lua.LValue {
	r := t.registers
	r.Top--
	value := r.Values[r.Top]
	r.Values[r.Top] = nil
	return value
}

func (t *thread) truncate(top int) {
	r := t.registers
	for at := top; at < r.Top; at++ {
		r.Values[at] = nil
	}
	r.Top = min(r.Top, top)
}

// call calls the function that lies under its arguments on the stack.
func (t *thread) call(arguments, results int) {
	callee := t.registers.Values[t.registers.Top-arguments-1]
	if _, ok := callee.(*lua.LFunction); !ok && t.metamethod(callee, "__call").Type() != lua.LTFunction {
		t.raiseHere("attempt to call a %s value", TypeName(callee))
	}
	t.L.Call(arguments, results)
}

// apply calls a function for one result.
func (t *thread) apply(fn lua.LValue, args ...lua.LValue) lua.LValue {
	t.push(fn)
	t.push(args...)
	t.call(len(args), 1)
	return t.pop()
}

func (t *thread) metamethod(value lua.LValue, event string) lua.LValue {
	return t.L.GetMetaField(value, event)
}

func (t *thread) unwind(depth, top int) {
	t.state.DropFrames(depth)
	t.state.DropValues(top)
	// Take back what a handler borrowed.
	if keep := max(maxSegments, int(t.stack.Segment)+2); len(t.stack.Segments) > keep {
		t.stack.Segments = t.stack.Segments[:keep]
	}
}

// Deadline, Done, Err and Value only complete context.Context.
func (*thread) Done() <-chan struct{}       { return nil }
func (*thread) Deadline() (time.Time, bool) { return time.Time{}, false }
func (*thread) Err() error                  { return nil }
func (*thread) Value(any) any               { return nil }
