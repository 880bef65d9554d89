// Package raw opens the private fields and functions of gopher-lua v1.1.2. It is the only user of unsafe, and its
// tests fail when an upgrade moves a field.
package raw

import (
	"context"
	"unsafe"

	lua "github.com/yuin/gopher-lua"
)

// Frame mirrors one activation of a function.
type Frame struct {
	Index     int
	Fn        *lua.LFunction
	Parent    *Frame
	Pc        int // of the next instruction
	Base      int
	LocalBase int
	_         int
	_         int
	Results   int
	TailCalls int
}

// Registers mirrors a thread's value stack. Slots may hold Go's nil.
type Registers struct {
	Values []lua.LValue
	Top    int
	GrowBy int
	_      int
	_      *allocator
	owner  boxed[lua.LState]
}

// Upvalue mirrors lua.Upvalue.
type Upvalue struct {
	Next      *Upvalue
	Registers *Registers
	index     int
	Value     lua.LValue
	Closed    bool
}

// State mirrors lua.LState.
type State struct {
	_            *lua.Global
	_            *lua.LState
	_            *lua.LTable
	_            func(*lua.LState)
	_            bool
	_            lua.Options
	_            int32
	Registers    *Registers
	_            boxed[byte]
	boxes        *allocator
	Frame        *Frame
	_            bool
	OpenUpvalues *Upvalue // by rising register
	hasErrorFunc bool
	_            func(L *lua.LState, base *Frame)
	Context      context.Context
	_            context.CancelFunc
}

type allocator struct{ blockSize int }

// boxed is an interface value that holds a *T.
type boxed[T any] struct {
	methods unsafe.Pointer
	value   *T
}

// OpenState gives the inside of a thread.
func OpenState(L *lua.LState) *State { return (*State)(unsafe.Pointer(L)) }

// OpenUpvalue gives the inside of an upvalue.
func OpenUpvalue(u *lua.Upvalue) *Upvalue { return (*Upvalue)(unsafe.Pointer(u)) }

// Address identifies an object for as long as it lives, since Go's heap does not move.
func Address[T any](object *T) uintptr { return uintptr(unsafe.Pointer(object)) }

// StringAddress identifies the bytes of a string.
func StringAddress(s string) uintptr { return Address(unsafe.StringData(s)) }

// NewState makes an empty state whose registers can grow, up to maxRegisters values.
func NewState(maxRegisters int) *lua.LState {
	L := lua.NewState(lua.Options{
		SkipOpenLibs: true, MinimizeStackMemory: true, CallStackSize: lua.FramesPerSegment,
		RegistrySize: 128, RegistryMaxSize: maxRegisters,
	})
	L.G.MainThread = L
	s := OpenState(L)
	s.boxes.blockSize = blockNumbers
	s.hasErrorFunc = true // or an error closes the upvalues of frames that survive it
	return L
}

// FirstRegisters is how many a new thread has.
const FirstRegisters = 24

// NewThread is LState.NewThread without the 10 KB of globals which that builds and throws away.
func NewThread(parent *lua.LState) *lua.LState {
	L := new(lua.LState)
	*L = *parent
	s := OpenState(L)
	registers := *s.Registers
	registers.Values, registers.Top, registers.GrowBy = make([]lua.LValue, FirstRegisters), 0, FirstRegisters
	registers.owner.value = L
	s.Registers, s.Frame, s.OpenUpvalues = &registers, nil, nil
	return L
}

// Variable is where the upvalue's value is now.
func (u *Upvalue) Variable() *lua.LValue {
	if u.Closed {
		return &u.Value
	}
	return &u.Registers.Values[u.index]
}

// CloseUpvalues closes those from a register upward.
func (s *State) CloseUpvalues(from int) {
	link := &s.OpenUpvalues
	for *link != nil && (*link).index < from {
		link = &(*link).Next
	}
	for u := *link; u != nil; u = u.Next {
		u.Value, u.Closed = s.Registers.Values[u.index], true
	}
	*link = nil
}
