package vm

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"emberbox/scripting/problem"
)

// Task is a function that the host can suspend and resume. To the mod it looks like the main thread, so
// the mod can neither yield from it nor resume it.
type Task struct {
	thread  *thread
	fn      lua.LValue
	dropped bool
}

// NewTask makes a task that has not started.
func (v *VM) NewTask(fn lua.LValue) *Task {
	t := v.newThread(fn)
	t.task = true
	v.allowance -= newThreadBytes
	if len(v.tasks) == cap(v.tasks) {
		v.tasks = slices.DeleteFunc(v.tasks, (*Task).over)
		v.tasks = slices.Grow(v.tasks, len(v.tasks))
	}
	task := &Task{thread: t, fn: fn}
	v.tasks, v.image = append(v.tasks, task), nil
	return task
}

// Drop says that the task will not be resumed again, so that what it holds stops counting as the VM's memory.
func (task *Task) Drop() {
	task.dropped = true
	if task.over() {
		task.thread = nil
	}
}

// over is false of a dropped task for as long as it is still running.
func (task *Task) over() bool {
	return task.thread == nil || task.thread.dead || task.dropped && task.thread.resumer == nil
}

// Resume runs the task, budgeted like Call, until it yields, returns or fails. The first time, args go
// to its function; later they are the results of the host function that yielded. When the task returns,
// yielded is its first result.
func (task *Task) Resume(args ...lua.LValue) (done bool, yielded lua.LValue, err error) {
	t := task.thread
	fault := t.runUntilYield(task.fn, args)
	yielded = lua.LNil
	if fault == nil && len(t.transfer) > 0 {
		yielded = t.transfer[0]
	}
	t.clearTransfer()
	if task.dropped {
		task.Drop()
	}
	if fault != nil {
		return true, yielded, fault
	}
	return t.dead, yielded, nil
}

// runUntilYield resumes a thread for the host, and leaves what it yields or returns in transfer. No panic escapes.
func (t *thread) runUntilYield(entry lua.LValue, args []lua.LValue) (fault *problem.Problem) {
	v := t.vm
	defer func() {
		if caught := recover(); caught != nil {
			fault = v.report(asFailure(caught), t, 0, entry)
		}
		v.leave()
	}()
	v.enter(t, 0, entry)
	v.refuseIfClosed()
	if status := t.status(); status != "suspended" {
		abort("cannot resume a %s task", status)
	}
	t.send(args)
	if f := t.resume(); f != nil {
		fault = v.fail(f, t, 0, entry)
		t.unwind(0, 0)
	}
	return fault
}

// InTask tells whether L is the running Task itself, and not a plain Call or a coroutine of the mod's.
func (v *VM) InTask(L *lua.LState) bool { return v.current.L == L && v.current.task }

// InCoroutine tells whether a coroutine of the mod's is running.
func (v *VM) InCoroutine() bool { return v.current.isCoroutine() }

// Yield suspends the running Task: a host function returns its result. It works through pcall, but
// raises an error inside a metamethod, an iterator or a callback of the standard library.
func (v *VM) Yield(L *lua.LState, value lua.LValue) int {
	t := v.current
	if v.InCoroutine() {
		Raise(L, "cannot wait inside a coroutine, even one that a task runs; use coroutine.yield here and wait in the task, or make this a task of its own")
	}
	if !v.InTask(L) {
		Raise(L, "cannot wait outside a task")
	}
	if !t.canYield() {
		Raise(L, "cannot wait inside a metamethod, an iterator, a required file or a callback such as table.sort's")
	}
	L.SetTop(0)
	t.push(value)
	return t.yield()
}
