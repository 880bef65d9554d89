package vm

import (
	lua "github.com/yuin/gopher-lua"

	"emberbox/scripting/vm/raw"
)

// coroutine is the part of a thread that can be suspended. A suspended thread is only its Lua frames:
// it has no goroutine and nothing on the Go stack.
type coroutine struct {
	resumer   *thread      // nil unless it is running or has resumed another
	transfer  []lua.LValue // values on their way in or out
	wanted    int          // results that the pending yield must give
	loopLevel int          // VM.nesting while its own code runs
	inherited int          // catches from before the last yield
	started   bool
	yielded   bool
	dead      bool
	task      bool
}

// suspension is the panic value that clears pcall off the Go stack for a yield.
type suspension struct{}

func (v *VM) newThread(body lua.LValue) *thread {
	t := v.adopt(raw.NewThread(v.current.L))
	t.push(body)
	return t
}

// resume runs a suspended thread with the values in transfer, and leaves there what it yields or returns.
func (t *thread) resume() (f *failure) {
	v := t.vm
	nesting := v.nesting
	t.resumer, v.current = v.current, t
	t.loopLevel, t.inherited, t.yielded = nesting+1, len(t.catches), false
	for {
		caught := recovering(func() { t.advance(f) })
		v.nesting, f = nesting, nil
		if _, yielding := caught.(suspension); caught == nil || yielding {
			break
		}
		if f = asFailure(caught); f.fatal || len(t.catches) == 0 {
			break
		}
	}
	v.current, t.resumer = t.resumer, nil
	t.dead = !t.yielded
	if t.dead && f == nil {
		t.collect(0)
	}
	return f
}

// advance runs until the thread yields or ends, starting with an error to catch if there is one.
func (t *thread) advance(pending *failure) {
	v := t.vm
	if !t.started {
		t.started, t.wanted = true, lua.MultRet
		t.call(t.deliver(), lua.MultRet)
		return
	}
	v.nesting = t.loopLevel
	switch {
	case pending != nil:
		results := t.catches[len(t.catches)-1].results
		t.settle(pending)
		t.finishCatch(results)
	case v.nesting > maxNesting:
		t.raiseHere("%s", tooNested)
	default:
		t.deliver()
	}
	for !t.yielded && t.state.Frame != nil {
		if t.state.Frame.Fn.IsG {
			t.finishCatch(t.popCatch().results)
		} else {
			t.reopenFrame(t.wanted)
			t.interpret(nil)
		}
	}
}

// finishCatch returns from a pcall that a yield has crossed.
func (t *thread) finishCatch(results int) {
	t.collect(results)
	t.leaveGoFrame()
	t.deliver()
}

// send adds values to transfer. They are nearly always few, for which a loop is quicker than Go's copy.
func (t *thread) send(values []lua.LValue) {
	for _, value := range values { //nolint:staticcheck // see above
		t.transfer = append(t.transfer, value)
	}
}

// collect moves the values from a register upward into transfer.
func (t *thread) collect(from int) {
	t.transfer = t.transfer[:0]
	t.send(t.registers.Values[from:t.registers.Top])
	t.truncate(from)
}

// deliver pushes the wanted number of values from transfer.
func (t *thread) deliver() (count int) {
	count = t.wanted
	if count == lua.MultRet {
		count = len(t.transfer)
	}
	t.push(t.transfer[:min(count, len(t.transfer))]...)
	for range count - len(t.transfer) {
		t.push(lua.LNil)
	}
	t.clearTransfer()
	return count
}

func (t *thread) clearTransfer() {
	for i := len(t.transfer) - 1; i >= 0; i-- {
		t.transfer[i] = nil
	}
	t.transfer = t.transfer[:0]
}

// canYield tells whether only pcalls lie on the Go stack between resume and the running function.
func (t *thread) canYield() bool {
	return t != t.vm.main && t.vm.nesting == t.loopLevel+len(t.catches)-t.inherited
}

// yield suspends the thread with the running Go function's arguments. That function returns its result.
func (t *thread) yield() int {
	protected := len(t.catches) - t.inherited
	t.vm.charge(protected * errorCost)
	t.collect(t.state.Frame.LocalBase)
	t.yielded = true
	if protected > 0 {
		t.leaveGoFrame()
		panic(suspension{})
	}
	return -1 // whoever called the function pops its frame and stops
}

func (t *thread) status() string {
	switch {
	case t.dead:
		return "dead"
	case t == t.vm.current:
		return "running"
	case t.resumer != nil:
		return "normal"
	}
	return "suspended"
}
