package raw

import (
	_ "unsafe" // for go:linkname

	lua "github.com/yuin/gopher-lua"
)

//go:linkname instructions github.com/yuin/gopher-lua.jumpTable
var instructions [lua.OP_NOP + 1]func(L *lua.LState, instruction uint32, base *Frame) int

//go:linkname stockLoop github.com/yuin/gopher-lua.mainLoop
func stockLoop(L *lua.LState, base *Frame)

// Execute has gopher-lua carry out one instruction of the running frame, whose Pc is past it. It reports whether the
// base frame has returned or the thread has yielded.
func Execute(L *lua.LState, instruction uint32, base *Frame) (done bool) {
	return instructions[instruction>>26](L, instruction, base) == 1
}

// RunGoFrame runs the Go function of the innermost frame, and returns from it.
func RunGoFrame(L *lua.LState) { stockLoop(L, nil) }

// HasRoom reports whether Push and Pop may be used, which they may not at the edge of a segment.
func (s *Stack) HasRoom() bool { return s.used < SegmentFrames-1 }

// Push adds a frame, of which only the Index is set.
func (s *Stack) Push() *Frame {
	f := &s.Segments[s.Segment][s.used]
	f.Index = s.Depth()
	s.used++
	return f
}

// Pop undoes Push.
func (s *Stack) Pop() { s.used-- }
