package vm

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"emberbox/engine/core/locale"
	"emberbox/scripting/problem"
	"emberbox/scripting/vm/raw"
	"emberbox/scripting/vm/table"
)

const maxMessageBytes = 8 << 10

// failure is the panic value of a Lua error. The frames stay as they were until it is caught.
type failure struct {
	value   lua.LValue
	detail  problem.Detail
	fatal   bool             // pcall cannot catch it
	cause   *problem.Problem // from Config.Require
	through []*thread        // the coroutines it has ended, innermost first
}

// Error serves a host that recovers the panic and prints it.
func (f *failure) Error() string { return ToString(f.value) }

// asFailure makes a fatal error of any panic that is not a Lua error.
func asFailure(caught any) *failure {
	switch caught := caught.(type) {
	case *failure:
		return caught
	case *lua.ApiError:
		return &failure{value: caught.Object}
	}
	return &failure{value: lua.LString(fmt.Sprint("internal error: ", caught)), fatal: true}
}

// Raise throws an ordinary Lua error, placed at Where. Its message is made by problem.Textf.
func Raise(L *lua.LState, format string, args ...any) {
	text := problem.Textf(format, args...)
	message := text.Message
	if file, line := Where(L); file != "" {
		message = fmt.Sprintf("%s:%d: %s", file, line, message)
	}
	threadOf(L).throwText(lua.LString(message), text)
}

// Where gives the place that is running in the nearest loaded file. Code from loadstring is passed over.
func Where(L *lua.LState) (file string, line int) {
	v := threadOf(L).vm
	for t := v.current; t != nil && file == ""; t = t.resumer {
		file, line = t.where(0)
	}
	return file, line
}

// where ignores the outermost frames, up to depth.
func (t *thread) where(depth int) (file string, line int) {
	for f := t.state.Frame; f != nil && f.Index >= depth; f = f.Parent {
		if !f.Fn.IsG && t.vm.files[f.Fn.Proto.SourceName] {
			return f.Fn.Proto.SourceName, currentLine(f)
		}
	}
	return "", 0
}

func currentLine(f *raw.Frame) int { return f.Fn.Proto.DbgSourcePositions[max(f.Pc-1, 0)] }

// position is what Lua puts before a message: nothing, for a Go function.
func position(f *raw.Frame) string {
	if f == nil || f.Fn.IsG {
		return ""
	}
	return f.Fn.Proto.SourceName + ":" + strconv.Itoa(currentLine(f)) + ": "
}

// abort ends the running Call or Resume.
func abort(format string, args ...any) {
	panic(&failure{value: lua.LString(fmt.Sprintf(format, args...)), fatal: true})
}

func (t *thread) throw(value lua.LValue) { panic(&failure{value: value}) }

// throwText throws a message that the game wrote, and remembers it: a script can catch and rethrow only the string.
func (t *thread) throwText(message lua.LValue, text problem.Text) {
	t.vm.raised = text
	panic(&failure{value: message, detail: text.Detail})
}

// raiseHere blames the running instruction.
func (t *thread) raiseHere(format string, args ...any) {
	t.raiseAt(t.state.Frame, problem.Textf(format, args...))
}

// fail blames the caller of the running library function.
func (t *thread) fail(format string, args ...any) {
	t.raiseAt(t.state.Frame.Parent, problem.Textf(format, args...))
}

func (t *thread) raiseAt(f *raw.Frame, text problem.Text) {
	t.throwText(t.newString(position(f)+text.Message), text)
}

// TypeName names a value's type in an error, which it marks if the value is nil.
func TypeName(value lua.LValue) problem.Text {
	name := problem.Text{Message: value.Type().String()}
	if value == lua.LNil {
		name.Code = problem.NilValue
	} else if isVector(value) {
		name.Message = "vector"
	}
	return name
}

// raiseInterpreterError receives gopher-lua's own errors, and rewords those about an instruction.
func raiseInterpreterError(L *lua.LState) {
	t := threadOf(L)
	value := t.pop()
	f := t.state.Frame
	if f == nil || f.Fn.IsG {
		t.throw(value)
	}
	t.raiseHere("%s", explain(t, f))
}

var positionPrefix = regexp.MustCompile(`^([^\n]+?):(\d{1,9}): `)

// fail is report for an error that ends the innermost Call or Resume.
func (v *VM) fail(f *failure, t *thread, depth int, entry lua.LValue) *problem.Problem {
	p := v.report(f, t, depth, entry)
	if d := v.config.Debugger; d != nil {
		d.fail(p, f)
	}
	return p
}

// report describes a failure of entry, which was called on t above depth frames.
func (v *VM) report(f *failure, t *thread, depth int, entry lua.LValue) *problem.Problem {
	p := &problem.Problem{Message: locale.Readable(messageOf(f.value)), Detail: f.detail}
	if rethrown := strings.Contains(p.Message, v.raised.Message); rethrown && p.Detail == (problem.Detail{}) {
		p.Detail = v.raised.Detail
	}
	if f.fatal {
		p.Code = problem.Aborted
	}
	var frames []string
	for _, inner := range append(f.through, t) {
		floor := 0
		if inner == t {
			floor = depth
		}
		if p.File == "" {
			p.File, p.Line = inner.where(floor)
		}
		frames = append(frames, traceFrames(inner.state.Frame, floor)...)
	}
	if fn, ok := entry.(*lua.LFunction); ok && p.File == "" && fn != nil && !fn.IsG {
		p.File, p.Line = fn.Proto.SourceName, fn.Proto.LineDefined
	}
	p.Traceback = formatTraceback(frames)
	if f.cause != nil {
		cause := *f.cause
		cause.Traceback = p.Traceback
		return &cause
	}
	// An error that was thrown again has several positions. The last is the original.
	for {
		match := positionPrefix.FindStringSubmatch(p.Message)
		if match == nil || !v.files[match[1]] {
			break
		}
		p.File, p.Message = match[1], p.Message[len(match[0]):]
		p.Line, _ = strconv.Atoi(match[2])
	}
	if len(p.Message) > maxMessageBytes {
		p.Message = strings.ToValidUTF8(p.Message[:maxMessageBytes], "") + "..."
	}
	return p
}

func messageOf(value lua.LValue) string {
	if fields, ok := value.(*lua.LTable); ok {
		if message := table.Get(fields, lua.LString("message")); isText(message) {
			value = message
		}
	}
	if !isText(value) {
		return fmt.Sprintf("(error object is a %s value)", value.Type())
	}
	text := ToString(value)
	return text[:min(len(text), 8*maxMessageBytes)] // with room for positions, which report removes
}
