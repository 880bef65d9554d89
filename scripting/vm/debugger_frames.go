package vm

import (
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"emberbox/scripting/vm/raw"
)

// Frame is a function under way. It is good only until Lua runs on.
type Frame struct {
	// Entry is the function that the host called, in the outermost frame of that call.
	Entry lua.LValue

	thread *thread
	frame  *raw.Frame
}

// Is reports whether two are the same frame.
func (f Frame) Is(other Frame) bool { return f.frame == other.frame }

// VM gives the one that it runs in.
func (f Frame) VM() *VM { return f.thread.vm }

// Function gives the one that is running.
func (f Frame) Function() *lua.LFunction { return f.frame.Fn }

// Where gives the place that it has reached. The file is "" for a function of the game's.
func (f Frame) Where() (file string, line int) {
	if f.frame.Fn.IsG {
		return "", 0
	}
	return f.frame.Fn.Proto.SourceName, currentLine(f.frame)
}

// Name is the one that it was called by, or says where it was written.
func (f Frame) Name() string {
	if _, name := calledAs(f.frame); name != "" {
		return name
	}
	switch fn := f.frame.Fn; {
	case fn.IsG:
		return "built-in function"
	case fn.Proto.LineDefined == 0:
		return "top level"
	default:
		return fmt.Sprintf("function at line %d", fn.Proto.LineDefined)
	}
}

// Variable is a local or an upvalue.
type Variable struct {
	Name  string
	place func() *lua.LValue // since registers move
}

// Get gives its value.
func (v Variable) Get() lua.LValue {
	if value := *v.place(); value != nil {
		return value
	}
	return lua.LNil // a goto has passed over its declaration
}

// Set changes its value.
func (v Variable) Set(value lua.LValue) { *v.place() = value }

// Locals lists those in scope, in the order of their declarations, less those that another of the same name hides.
func (f Frame) Locals() (locals []Variable) {
	if f.frame.Fn.IsG {
		return nil
	}
	proto, pc, register := f.frame.Fn.Proto, max(f.frame.Pc-1, 0), f.frame.LocalBase-1
	unusedArg := -1
	if proto.IsVarArg == lua.VarArgIsVarArg && proto.LineDefined > 0 {
		unusedArg = f.frame.LocalBase + int(proto.NumParameters)
	}
	places := map[string]int{}
	for _, local := range proto.DbgLocals {
		if pc < local.StartPc || pc >= local.EndPc {
			continue
		}
		register++
		if strings.HasPrefix(local.Name, "(") || register == unusedArg {
			continue
		}
		at := register
		variable := Variable{local.Name, func() *lua.LValue { return &f.thread.registers.Values[at] }}
		if place, hides := places[local.Name]; hides {
			locals[place] = variable
		} else {
			places[local.Name], locals = len(locals), append(locals, variable)
		}
	}
	return locals
}

// ExtraArguments gives the values of `...`.
func (f Frame) ExtraArguments() []lua.LValue {
	if f.frame.Fn.IsG || f.frame.Fn.Proto.IsVarArg == 0 {
		return nil
	}
	return extraArguments(f.thread.registers.Values, f.frame)
}

// Upvalues lists those of a Lua function.
func Upvalues(fn *lua.LFunction) (upvalues []Variable) {
	for i := 0; !fn.IsG && i < len(fn.Upvalues); i++ {
		upvalues = append(upvalues, Variable{fn.Proto.DbgUpvalues[i], raw.OpenUpvalue(fn.Upvalues[i]).Variable})
	}
	return upvalues
}
