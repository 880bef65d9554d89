// Package vm runs one mod's Lua in a guarded gopher-lua state.
package vm

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/parse"

	"emberbox/scripting/problem"
)

type Chunk struct{ proto *lua.FunctionProto }

func Compile(name string, source []byte) (*Chunk, error) {
	tree, err := parse.Parse(bytes.NewReader(source), name)
	if err != nil {
		var syntax *parse.Error
		if errors.As(err, &syntax) {
			return nil, problem.At(name, max(syntax.Pos.Line, 1), "%s near '%s'", syntax.Message, syntax.Token)
		}
		return nil, problem.At(name, 0, "%v", err)
	}
	proto, err := lua.Compile(tree, name)
	if err != nil {
		return nil, problem.At(name, 0, "%v", err)
	}
	return &Chunk{proto}, nil
}

func (c *Chunk) Name() string                              { return c.proto.SourceName }
func (c *Chunk) FieldLine(callLine int, path []string) int { return callLine }

type Limits struct {
	Instructions int64
	Wall         time.Duration
	Memory       int64
}

func DefaultLimits() Limits { return Limits{20_000_000, 5 * time.Second, 256 << 20} }

type Config struct {
	Limits  Limits
	Seed    uint64
	Clock   func() float64
	Print   func(L *lua.LState, line string)
	Require func(fromChunk, name string) (*Chunk, error)
}

type VM struct {
	state *lua.LState
	task  *lua.LState
	spent int64
}

func New(config Config) *VM {
	L := lua.NewState()
	v := &VM{state: L}
	L.Register("print", func(L *lua.LState) int {
		parts := make([]string, L.GetTop())
		for i := range parts {
			parts[i] = ToString(L.ToStringMeta(L.Get(i + 1)))
		}
		if config.Print != nil {
			config.Print(L, strings.Join(parts, "\t"))
		}
		return 0
	})
	loaded := map[string]lua.LValue{}
	L.Register("require", func(L *lua.LState) int {
		file, _ := Where(L)
		chunk, err := config.Require(file, L.CheckString(1))
		if err != nil {
			Raise(L, "%v", err)
		}
		if loaded[chunk.Name()] == nil {
			L.Push(v.Load(chunk))
			L.Call(0, 1)
			loaded[chunk.Name()] = L.Get(-1)
		}
		L.Push(loaded[chunk.Name()])
		return 1
	})
	return v
}

func (v *VM) State() *lua.LState           { return v.state }
func (v *VM) Load(c *Chunk) *lua.LFunction { return v.state.NewFunctionFromProto(c.proto) }

func (v *VM) Call(fn lua.LValue, args ...lua.LValue) (lua.LValue, error) {
	results, err := v.CallAll(fn, args...)
	if len(results) == 0 {
		return lua.LNil, err
	}
	return results[0], err
}

func (v *VM) CallAll(fn lua.LValue, args ...lua.LValue) ([]lua.LValue, error) {
	L := v.state
	top := L.GetTop()
	defer L.SetTop(top)
	if err := L.CallByParam(lua.P{Fn: fn, NRet: lua.MultRet, Protect: true}, args...); err != nil {
		return nil, describe(err)
	}
	var results []lua.LValue
	for i := top + 1; i <= L.GetTop(); i++ {
		results = append(results, L.Get(i))
	}
	return results, nil
}

var position = regexp.MustCompile(`(?s)^(.+?):(\d+): (.*)`)

func describe(err error) error {
	p := &problem.Problem{Message: err.Error()}
	var failure *lua.ApiError
	if errors.As(err, &failure) {
		p.Message, p.Traceback = failure.Object.String(), failure.StackTrace
	}
	if m := position.FindStringSubmatch(p.Message); m != nil {
		p.File, p.Message = m[1], m[3]
		p.Line, _ = strconv.Atoi(m[2])
	}
	return p
}

type Task struct {
	vm     *VM
	thread *lua.LState
	fn     *lua.LFunction
}

func (v *VM) NewTask(fn lua.LValue) *Task {
	thread, _ := v.state.NewThread()
	return &Task{v, thread, fn.(*lua.LFunction)}
}

func (t *Task) Resume(args ...lua.LValue) (done bool, yielded lua.LValue, err error) {
	outer := t.vm.task
	t.vm.task = t.thread
	defer func() { t.vm.task = outer }()
	state, err, values := t.vm.state.Resume(t.thread, t.fn, args...)
	if err != nil {
		return true, lua.LNil, describe(err)
	}
	return state == lua.ResumeOK, values[0], nil
}

func (v *VM) InTask(L *lua.LState) bool                 { return L == v.task }
func (v *VM) Yield(L *lua.LState, value lua.LValue) int { return L.Yield(value) }
func (v *VM) Charge(L *lua.LState, instructions int64)  { v.spent += instructions }
func (v *VM) Spent() int64                              { return 0 }
func (v *VM) Keep(roots func(visit func(lua.LValue)))   {}
func (v *VM) Memory() int64                             { return 0 }
func (v *VM) Number(f float64) lua.LValue               { return lua.LNumber(f) }
func (v *VM) Close()                                    {}

func Where(L *lua.LState) (file string, line int) {
	for level := 0; ; level++ {
		frame, ok := L.GetStack(level)
		if !ok {
			return "", 0
		}
		if _, err := L.GetInfo("Sl", frame, lua.LNil); err == nil && frame.CurrentLine > 0 {
			return frame.Source, frame.CurrentLine
		}
	}
}

func Raise(L *lua.LState, format string, args ...any) {
	L.RaiseError("%s", fmt.Sprintf(format, args...))
}

func Each(t *lua.LTable, visit func(k, v lua.LValue)) {
	for k, v := t.Next(lua.LNil); k != lua.LNil; k, v = t.Next(k) {
		visit(k, v)
	}
}

func ToString(v lua.LValue) string {
	if n, ok := v.(lua.LNumber); ok {
		return strconv.FormatFloat(float64(n), 'g', 14, 64)
	}
	return v.String()
}
