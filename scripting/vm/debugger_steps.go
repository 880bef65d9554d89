package vm

import "slices"

// StepKind says which calls a step passes over.
type StepKind uint8

// The kinds of step.
const (
	StepIn StepKind = iota
	StepOver
	StepOut
)

// Step is a step of a debugger, from where it began.
type Step struct {
	kind             StepKind
	thread           *thread
	index, tailCalls int
	call, outermost  int64 // serials
}

// StepFrom begins a step from a frame of the Stack, or of a waiting task.
func (d *Debugger) StepFrom(from Frame, kind StepKind) *Step {
	s := &Step{kind: kind, thread: from.thread, index: from.frame.Index, tailCalls: from.frame.TailCalls}
	for _, call := range d.calls {
		if call.thread == from.thread && call.floor <= s.index {
			s.call = call.serial
		}
	}
	if from.thread == from.VM().main || from.thread.resumer != nil || d.ended != nil {
		s.outermost = d.calls[0].serial
	}
	return s
}

// Ends reports whether a step has reached its statement. One that meets a wait goes on in the same task, and one that leaves
// the last Lua on the stack goes on at the next statement of the same Name.
func (d *Debugger) Ends(s *Step, at Statement) bool {
	from, now, f := s.thread, at.Frame.thread, at.Frame.frame
	sameCall := d.calls[0].serial == s.outermost
	onMain := from == from.vm.main
	switch {
	case from.dead || from.vm.closed || onMain && !slices.ContainsFunc(d.calls, func(call activation) bool { return call.serial == s.call }):
		return sameCall || now.vm.config.Name == from.vm.config.Name
	case !onMain && from.resumer == nil:
		return s.kind == StepIn && sameCall && !from.task
	case s.kind == StepIn:
		return true
	case now != from:
		return false
	}
	return f.Index < s.index || s.kind == StepOver && f.Index == s.index && f.TailCalls <= s.tailCalls
}
