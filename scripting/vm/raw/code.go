package raw

import (
	"math"
	"slices"
	"unsafe"

	lua "github.com/yuin/gopher-lua"
)

// Code is what every lua.FunctionProto is the start of.
type Code struct {
	lua.FunctionProto
	File  *File
	Stops []Stop // by rising Pc
}

// File is what the functions of one chunk share.
type File struct {
	// Source is the name that the chunk was loaded under, as debug.getinfo gives it.
	Source    string
	StopLines StopLines
}

// StopLines are those of all a file's Stops, in order.
type StopLines []int32

// From gives the first that is not before a line, or 0.
func (lines StopLines) From(line int) int {
	if at, _ := slices.BinarySearch(lines, int32(min(line, math.MaxInt32))); at < len(lines) {
		return int(lines[at])
	}
	return 0
}

// Stop is the first instruction of a statement at which a debugger can stop.
type Stop struct{ Pc, Line int32 }

// CodeOf gives the whole of what the compiler made.
func CodeOf(proto *lua.FunctionProto) *Code { return (*Code)(unsafe.Pointer(proto)) }
