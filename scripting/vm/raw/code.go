package raw

import (
	"unsafe"

	lua "github.com/yuin/gopher-lua"
)

// Code is what every lua.FunctionProto is the start of.
type Code struct {
	lua.FunctionProto
	// Source is the name that the chunk was loaded under, as debug.getinfo gives it.
	Source string
	Stops  []Stop // by rising Pc
}

// Stop is the first instruction of a statement at which a debugger can stop.
type Stop struct{ Pc, Line int32 }

// CodeOf gives the whole of what the compiler made.
func CodeOf(proto *lua.FunctionProto) *Code { return (*Code)(unsafe.Pointer(proto)) }
