// Package raw opens the private fields and functions of gopher-lua v1.1.2. It is the only user of unsafe, and its
// test fails when an upgrade moves a field.
package raw

import (
	"context"
	"unsafe"

	lua "github.com/yuin/gopher-lua"
)

// SegmentFrames is how many frames the call stack grows by.
const SegmentFrames = lua.FramesPerSegment

// Table mirrors lua.LTable.
type Table struct {
	Metatable lua.LValue
	Array     []lua.LValue
	Others    map[lua.LValue]lua.LValue
	Strings   map[string]lua.LValue
	Keys      []lua.LValue // of Others and Strings, in insertion order, deleted ones included
	Positions map[lua.LValue]int
}

// Frame mirrors one activation of a function.
type Frame struct {
	Index      int
	Fn         *lua.LFunction
	Parent     *Frame
	Pc         int // of the next instruction
	Base       int
	LocalBase  int
	ReturnBase int
	Arguments  int
	Results    int
	TailCalls  int
}

// Stack mirrors the growing call stack.
type Stack struct {
	Segments []*[SegmentFrames]Frame
	Segment  uint16
	used     uint8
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
	stack        boxed[Stack]
	boxes        *allocator
	Frame        *Frame
	wrapped      bool
	OpenUpvalues *Upvalue // by rising register
	hasErrorFunc bool
	Loop         func(L *lua.LState, base *Frame)
	Context      context.Context
	_            context.CancelFunc
}

type allocator struct{ blockSize int }

// boxed is an interface value that holds a *T.
type boxed[T any] struct {
	methods unsafe.Pointer
	value   *T
}

// OpenTable gives the inside of a table.
func OpenTable(t *lua.LTable) *Table { return (*Table)(unsafe.Pointer(t)) }

// OpenState gives the inside of a thread.
func OpenState(L *lua.LState) *State { return (*State)(unsafe.Pointer(L)) }

// OpenUpvalue gives the inside of an upvalue.
func OpenUpvalue(u *lua.Upvalue) *Upvalue { return (*Upvalue)(unsafe.Pointer(u)) }

// Address identifies an object for as long as it lives, since Go's heap does not move.
func Address[T any](object *T) uintptr { return uintptr(unsafe.Pointer(object)) }

// StringAddress identifies the bytes of a string.
func StringAddress(s string) uintptr { return Address(unsafe.StringData(s)) }

// NewState makes an empty state whose stacks can grow, up to maxRegisters values.
func NewState(maxRegisters int) *lua.LState {
	L := lua.NewState(lua.Options{
		SkipOpenLibs: true, MinimizeStackMemory: true, CallStackSize: 4 * SegmentFrames,
		RegistrySize: 128, RegistryMaxSize: maxRegisters,
	})
	L.G.MainThread = L
	s := OpenState(L)
	s.boxes.blockSize = blockNumbers
	s.wrapped = true      // or a yield pushes a status value
	s.hasErrorFunc = true // or an error closes the upvalues of frames that survive it
	return L
}

// NewThread is LState.NewThread without the 10 KB of globals which that builds and throws away.
func NewThread(parent *lua.LState) *lua.LState {
	L := new(lua.LState)
	*L = *parent
	s := OpenState(L)
	registers := *s.Registers
	registers.Values, registers.Top, registers.GrowBy = make([]lua.LValue, 24), 0, 24
	registers.owner.value = L
	s.Registers, s.Frame, s.OpenUpvalues = &registers, nil, nil
	s.stack.value = &Stack{Segments: []*[SegmentFrames]Frame{{}, nil, nil}}
	return L
}

// Stack gives the thread's call stack.
func (s *State) Stack() *Stack { return s.stack.value }

// Depth counts the frames in use.
func (s *Stack) Depth() int { return int(s.Segment)*SegmentFrames + int(s.used) }

// At gives a frame, counting from the outermost.
func (s *Stack) At(index int) *Frame {
	return &s.Segments[index/SegmentFrames][index%SegmentFrames]
}

// DropFrames keeps only the outermost depth frames.
func (s *State) DropFrames(depth int) {
	stack := s.Stack()
	last := max(depth-1, 0) / SegmentFrames
	clear(stack.Segments[last+1 : int(stack.Segment)+1])
	stack.Segment, stack.used = uint16(last), uint8(depth-last*SegmentFrames)
	s.Frame = nil
	if depth > 0 {
		s.Frame = stack.At(depth - 1)
	}
}

// DropValues closes the upvalues from register top upward, and forgets those registers.
func (s *State) DropValues(top int) {
	link := &s.OpenUpvalues
	for *link != nil && (*link).index < top {
		link = &(*link).Next
	}
	for u := *link; u != nil; u = u.Next {
		u.Value, u.Closed = s.Registers.Values[u.index], true
	}
	*link = nil
	if r := s.Registers; top < r.Top {
		clear(r.Values[top:r.Top])
		r.Top = top
	}
}
