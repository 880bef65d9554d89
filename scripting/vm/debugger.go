package vm

import (
	"slices"
	"sort"
	"time"

	lua "github.com/yuin/gopher-lua"

	"emberbox/scripting/problem"
	"emberbox/scripting/vm/raw"
)

// DebugHooks are called while Lua waits. They may look at its Stack, and evaluate in it.
type DebugHooks interface {
	// Entering is called when a VM that was idle is about to run.
	Entering(v *VM)
	// Tracing says whether AtStatement is wanted. It is asked from time to time.
	Tracing() bool
	AtStatement(at Statement)
	// AtError is called for an error that is about to end a Call or a Resume of entry.
	AtError(p *problem.Problem, entry lua.LValue, outermost bool)
}

// Debugger follows the calls of some VMs, which belong to one goroutine at a time.
type Debugger struct {
	Hooks DebugHooks

	calls      []activation // outermost first
	serial     int64
	evaluating bool
	ended      []*thread // during AtError: the threads that the error has ended, innermost first
}

// activation is a Call or a Resume under way.
type activation struct {
	serial        int64
	entry         lua.LValue
	thread, outer *thread // that it runs on, and that its VM was running before
	floor         int     // the index of its first frame
}

// While a VM is traced, this much of its fuel is hidden. Every instruction then seems to have run out, and takes the slow
// path, so the interpreter needs no test of its own for a debugger.
const tracingDebt = 1 << 50

func (v *VM) setTracing(tracing bool) {
	v.fuel, v.hidden = v.fuel+v.hidden, 0
	if tracing {
		v.fuel, v.hidden = v.fuel-tracingDebt, tracingDebt
	}
}

func (d *Debugger) enter(t *thread, floor int, entry lua.LValue) {
	d.serial++
	d.calls = append(d.calls, activation{d.serial, entry, t, t.vm.current, floor})
	if t.vm.calls == 1 && !d.evaluating {
		d.Hooks.Entering(t.vm)
	}
	d.update(t.vm)
}

func (d *Debugger) leave() { d.calls = slices.Delete(d.calls, len(d.calls)-1, len(d.calls)) }

func (d *Debugger) update(v *VM) { v.setTracing(!d.evaluating && d.Hooks.Tracing()) }

// Resumed must follow a hook that has waited. The wait then counts against no call, and Tracing is asked again.
func (d *Debugger) Resumed() {
	for _, call := range d.calls {
		call.thread.vm.looked = time.Time{}
		d.update(call.thread.vm)
	}
}

// trace comes before the instruction that a frame has just fetched.
func (d *Debugger) trace(t *thread, f *raw.Frame) {
	code, pc := raw.CodeOf(f.Fn.Proto), int32(f.Pc-1)
	stops := code.Stops[sort.Search(len(code.Stops), func(i int) bool { return code.Stops[i].Pc >= pc }):]
	// A statement that needs no instruction shares its place with the next.
	for ; len(stops) > 0 && stops[0].Pc == pc && t.vm.files[code.SourceName]; stops = stops[1:] {
		d.Hooks.AtStatement(Statement{Frame{thread: t, frame: f}, code.SourceName, int(stops[0].Line), code.File.StopLines})
	}
}

// fail comes before the frames of an error are dropped.
func (d *Debugger) fail(p *problem.Problem, f *failure) {
	if call := d.calls[len(d.calls)-1]; !d.evaluating {
		d.ended = append(slices.Clone(f.through), call.thread)
		d.Hooks.AtError(p, call.entry, len(d.calls) == 1)
		d.ended = nil
	}
}

// Statement is one that is about to run.
type Statement struct {
	Frame Frame
	File  string
	Line  int
	Lines StopLines // of its file
}

// StopLines are, in order, the lines of a file on which a statement begins.
type StopLines = raw.StopLines

// StopLines gives those of the chunk.
func (c *Chunk) StopLines() StopLines { return raw.CodeOf(c.proto).File.StopLines }

// Stack gives the frames of every call under way, innermost first, through coroutines and from one VM into another.
func (d *Debugger) Stack() (frames []Frame) {
	tops := map[*thread]*raw.Frame{} // of the threads whose upper frames belong to an inner call
	running := map[*VM]*thread{}
	take := func(t *thread, floor int) {
		f, taken := tops[t]
		if !taken {
			f = t.state.Frame
		}
		for ; f != nil && f.Index >= floor; f = f.Parent {
			frames = append(frames, Frame{thread: t, frame: f})
		}
		tops[t] = f
	}
	for i, call := range slices.Backward(d.calls) {
		v, first := call.thread.vm, len(frames)
		var threads []*thread
		if running[v] == nil {
			running[v] = v.current
		}
		if i == len(d.calls)-1 && d.ended != nil {
			threads = d.ended
		} else {
			for t := running[v]; t != nil && !slices.Contains(threads, call.thread); t = t.resumer {
				threads = append(threads, t)
			}
		}
		for _, t := range threads[:len(threads)-1] {
			take(t, 0)
		}
		take(call.thread, call.floor)
		if len(frames) > first {
			frames[len(frames)-1].Entry = call.entry
		}
		running[v] = call.outer
	}
	return frames
}

// Stack gives the frames of a task that is waiting, innermost first, and none for any other.
func (task *Task) Stack() (frames []Frame) {
	if task.over() || task.thread.status() != "suspended" {
		return nil
	}
	for f := task.thread.state.Frame; f != nil; f = f.Parent {
		frames = append(frames, Frame{thread: task.thread, frame: f})
	}
	return frames
}
