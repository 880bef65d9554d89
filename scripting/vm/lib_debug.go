package vm

import (
	lua "github.com/yuin/gopher-lua"

	"emberbox/scripting/vm/raw"
)

var debugLibrary = []libraryFunction{
	define("getinfo", debugGetInfo),
	define("traceback", debugTraceback),
}

// frameAt gives the frame some levels out from the running one. A level that exists has no frame if a
// tail call replaced it.
func (t *thread) frameAt(level int) (f *raw.Frame, exists bool) {
	t.vm.charge(min(max(level, 0), t.depth()))
	for f = t.state.Frame; f != nil && level > 0; f = f.Parent {
		level -= 1 + f.TailCalls
		if level < 0 {
			return nil, true
		}
	}
	return f, f != nil
}

// environmentOwner gives the function that the first argument names, itself or by its level.
func (t *thread) environmentOwner() *lua.LFunction {
	if fn, ok := t.arg(1).(*lua.LFunction); ok {
		return fn
	}
	level := t.optionalInt(1, 1)
	if level < 0 {
		t.badArgument(1, "level must be non-negative")
	}
	f, exists := t.frameAt(level)
	if !exists {
		t.badArgument(1, "invalid level")
	}
	if f == nil {
		t.fail("no function environment for tail call at level %d", level)
	}
	return f.Fn
}

func baseGetfenv(t *thread) int {
	if fn := t.environmentOwner(); !fn.IsG {
		return t.give(fn.Env)
	}
	return t.give(t.L.Env)
}

func baseSetfenv(t *thread) int {
	environment := t.checkTable(2)
	if t.arg(1).Type() != lua.LTFunction && t.checkNumber(1) == 0 {
		t.L.Env = environment
		return 0
	}
	fn := t.environmentOwner()
	if fn.IsG {
		t.fail("'setfenv' cannot change environment of given object")
	}
	fn.Env = environment
	return t.give(fn)
}

func debugTraceback(t *thread) int {
	subject, first, level := t, 1, 1
	if L, ok := t.arg(1).(*lua.LState); ok {
		subject, first = threadOf(L), 2
	}
	if subject != t {
		level = 0
	}
	message, ok := t.toText(t.arg(first))
	if ok {
		message += "\n"
	} else if first <= t.argCount() {
		return t.give(t.arg(first))
	}
	f := subject.state.Frame
	for level = t.optionalInt(first+1, level); f != nil && level > 0; level-- {
		f = f.Parent
	}
	t.vm.charge(errorCost + subject.depth())
	lines := traceFrames(f, 0)
	t.vm.charge(len(lines) * errorCost)
	return t.giveString(message + formatTraceback(lines))
}

// debugGetInfo fills the same fields whatever is asked for. They are what class and strict libraries read.
func debugGetInfo(t *thread) int {
	fn, isFunction := t.arg(1).(*lua.LFunction)
	var f *raw.Frame
	if !isFunction {
		var exists bool
		if f, exists = t.frameAt(t.checkInt(1)); !exists {
			return t.give(lua.LNil)
		}
		if f != nil {
			fn = f.Fn
		}
	}
	what, source, short, line, first, last := "C", "=[C]", "[C]", -1, -1, -1
	switch {
	case fn == nil:
		what, source, short = "tail", "=(tail call)", "(tail call)"
	case !fn.IsG:
		what, source, short, first, last = "Lua", raw.CodeOf(fn.Proto).File.Source, fn.Proto.SourceName, fn.Proto.LineDefined, fn.Proto.LastLineDefined
		if first == 0 {
			what, last = "main", 0
		}
		if f != nil {
			line = currentLine(f)
		}
	}
	info := t.newTable()
	set := func(name string, value lua.LValue) { t.rawSet(info, lua.LString(name), value) }
	set("what", lua.LString(what))
	set("source", lua.LString(source))
	set("short_src", lua.LString(short))
	set("currentline", lua.LNumber(line))
	set("linedefined", lua.LNumber(first))
	set("lastlinedefined", lua.LNumber(last))
	if f != nil && f.Parent != nil {
		t.vm.charge(f.Parent.Pc)
		if _, name := calledAs(f); name != "" {
			set("name", lua.LString(name))
		}
	}
	return t.give(info)
}
