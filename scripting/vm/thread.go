package vm

import (
	"fmt"
	"slices"
	"time"

	lua "github.com/yuin/gopher-lua"

	"emberbox/scripting/vm/raw"
)

const (
	maxFrames    = 20_000
	maxNesting   = 200 // calls from Go back into Lua, which use the Go stack
	maxRegisters = 1 << 20
	// An xpcall handler may go this much deeper, so that it can report a stack overflow.
	handlerFrames = 200
	// gopher-lua's own limit is never reached, since its error path can panic.
	registerCeiling = 4 * maxRegisters
	firstFrames     = 3
)

var tooNested = fmt.Sprintf("stack overflow (more than %d nested pcalls, coroutines, metamethods and callbacks)", maxNesting)

// thread is the main thread, a coroutine or a task. It poses as the context of its LState, which is how a
// function that is given only the LState finds it.
type thread struct {
	vm        *VM
	L         *lua.LState
	state     *raw.State
	registers *raw.Registers
	frames    []*raw.Frame // by Index; those above the running one are spare, and have no function
	paidSlots int          // registers already counted as allocated, up to maxRegisters
	handling  int          // xpcall handlers in progress
	catches   []catch
	coroutine
}

func (v *VM) adopt(L *lua.LState) *thread {
	state := raw.OpenState(L)
	t := &thread{vm: v, L: L, state: state, registers: state.Registers, paidSlots: len(state.Registers.Values)}
	t.addFrames(firstFrames)
	state.Context = t
	return t
}

func threadOf(L *lua.LState) *thread { return raw.OpenState(L).Context.(*thread) }

// depth counts the frames in use.
func (t *thread) depth() int {
	if f := t.state.Frame; f != nil {
		return f.Index + 1
	}
	return 0
}

func (t *thread) nextFrame() *raw.Frame {
	depth := t.depth()
	if depth == len(t.frames) {
		t.growFrames()
	}
	return t.frames[depth]
}

func (t *thread) growFrames() {
	have := len(t.frames)
	more := min(have, maxFrames+min(t.handling, 1)*handlerFrames-have)
	if more <= 0 {
		t.raiseHere("stack overflow")
	}
	t.vm.allocate(more * frameBytes)
	t.addFrames(more)
}

// addFrames never moves a frame, and leaves the old list as it is, for a snapshot that has it.
func (t *thread) addFrames(count int) {
	t.frames = slices.Grow(slices.Clip(t.frames), count)
	block := make([]raw.Frame, count)
	for i := range block {
		f := &block[i]
		if f.Index = len(t.frames); f.Index > 0 {
			f.Parent = t.frames[f.Index-1]
		}
		t.frames = append(t.frames, f)
	}
}

// reserve makes sure that there are registers up to a top.
func (t *thread) reserve(top int) {
	if top > t.paidSlots {
		t.growRegisters(top)
	}
}

// growRegisters also pays for those that gopher-lua has added for a Go function.
func (t *thread) growRegisters(top int) {
	if top > maxRegisters+min(t.handling, 1)*maxRegisters/2 {
		t.raiseHere("stack overflow")
	}
	r := t.registers
	if top > len(r.Values) {
		values := make([]lua.LValue, max(top, 2*len(r.Values)))
		copy(values, r.Values[:r.Top])
		r.Values = values
	}
	before := t.paidSlots
	t.paidSlots, r.GrowBy = min(len(r.Values), maxRegisters), len(r.Values)
	t.vm.allocate((t.paidSlots - before) * slotBytes)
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
	values, end := r.Values, r.Top
	for at := top; at < end; at++ {
		values[at] = nil
	}
	r.Top = min(end, top)
}

// dropFrames keeps only the outermost depth frames.
func (t *thread) dropFrames(depth int) {
	for f := t.state.Frame; f != nil && f.Index >= depth; f = f.Parent {
		f.Fn, t.state.Frame = nil, f.Parent
	}
}

func (t *thread) unwind(depth, top int) {
	t.dropFrames(depth)
	t.state.CloseUpvalues(top)
	t.truncate(top)
	// Take back what a handler borrowed.
	t.frames = t.frames[:min(len(t.frames), max(maxFrames, depth))]
}

// Deadline, Done, Err and Value only complete context.Context.
func (*thread) Done() <-chan struct{}       { return nil }
func (*thread) Deadline() (time.Time, bool) { return time.Time{}, false }
func (*thread) Err() error                  { return nil }
func (*thread) Value(any) any               { return nil }
