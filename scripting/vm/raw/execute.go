package raw

import (
	_ "unsafe" // for go:linkname

	lua "github.com/yuin/gopher-lua"
)

//go:linkname instructions github.com/yuin/gopher-lua.jumpTable
var instructions [lua.OP_NOP + 1]func(L *lua.LState, instruction uint32, base *Frame) int

// Execute has gopher-lua carry out one instruction of the running frame, whose Pc is past it. It must be one that reads no
// table and neither calls nor returns.
func Execute(L *lua.LState, instruction uint32) { instructions[instruction>>26](L, instruction, nil) }
