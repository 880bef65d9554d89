package vm

import lua "github.com/yuin/gopher-lua"

var coroutineLibrary = []libraryFunction{
	define("create", func(t *thread) int { return t.give(t.createCoroutine()) }),
	define("resume", coroutineResume),
	define("running", coroutineRunning),
	define("status", func(t *thread) int { return t.give(lua.LString(t.checkCoroutine(1).status())) }),
	define("wrap", func(t *thread) int { return t.give(t.L.NewClosure(resumeWrapped, t.createCoroutine())) }),
	define("yield", coroutineYield),
}

func (t *thread) createCoroutine() *lua.LState {
	body, ok := t.arg(1).(*lua.LFunction)
	if !ok || body.IsG {
		t.badArgument(1, "Lua function expected")
	}
	t.vm.allocateObject(newThreadBytes)
	return t.vm.newThread(body).L
}

func (t *thread) checkCoroutine(n int) *thread {
	L, ok := t.arg(n).(*lua.LState)
	if !ok {
		t.badArgument(n, "coroutine expected")
	}
	return threadOf(L)
}

// switchTo resumes a coroutine. It passes on fatal errors and returns the others.
func (t *thread) switchTo(other *thread, args []lua.LValue) *failure {
	if status := other.status(); status != "suspended" {
		return &failure{value: t.newString("cannot resume " + status + " coroutine")}
	}
	t.vm.charge(resumeCost + len(args))
	other.send(args)
	f := other.resume()
	if f == nil {
		return nil
	}
	f.through = append(f.through, other)
	if f.fatal {
		panic(f)
	}
	t.vm.charge(errorCost)
	return f
}

func (t *thread) receive(other *thread) int {
	count := t.give(other.transfer...)
	other.clearTransfer()
	t.vm.charge(count)
	return count
}

func coroutineResume(t *thread) int {
	other := t.checkCoroutine(1)
	if f := t.switchTo(other, t.args(2)); f != nil {
		return t.give(lua.LFalse, f.value)
	}
	return t.give(lua.LTrue) + t.receive(other)
}

func resumeWrapped(L *lua.LState) int {
	t := threadOf(L)
	other := threadOf(t.state.Frame.Fn.Upvalues[0].Value().(*lua.LState))
	if f := t.switchTo(other, t.args(1)); f != nil {
		if message, ok := t.toText(f.value); ok {
			f.value = t.newString(position(t.state.Frame.Parent) + message)
		}
		panic(f)
	}
	return t.receive(other)
}

func (t *thread) isCoroutine() bool { return t != t.vm.main && !t.task }

func coroutineRunning(t *thread) int {
	if !t.isCoroutine() {
		return t.give(lua.LNil)
	}
	return t.give(t.L)
}

func coroutineYield(t *thread) int {
	if !t.isCoroutine() {
		t.fail("attempt to yield from outside a coroutine")
	}
	if !t.canYield() {
		t.raiseHere("attempt to yield across metamethod/C-call boundary")
	}
	return t.yield()
}
