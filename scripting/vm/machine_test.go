package vm

import (
	"errors"
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"

	"emberbox/scripting/problem"
)

const testFile = "mods/test/init.lua"

// machine is a VM that keeps what it prints.
type machine struct {
	*VM
	t      testing.TB
	output strings.Builder
}

func newMachine(t testing.TB, config Config) *machine {
	m := &machine{t: t}
	config.Print = func(_ *lua.LState, line string) { m.output.WriteString(line + "\n") }
	m.VM = New(config)
	m.register("wait", func(L *lua.LState) int { return m.Yield(L, L.Get(1)) })
	return m
}

func (m *machine) register(name string, fn lua.LGFunction) {
	m.SetGlobal(name, m.State().NewFunction(fn))
}

func (m *machine) compile(name, source string) *lua.LFunction {
	m.t.Helper()
	chunk, err := Compile(name, []byte(source))
	if err != nil {
		m.t.Fatal(err)
	}
	return m.Load(chunk)
}

func (m *machine) run(source string) (lua.LValue, error) {
	m.t.Helper()
	return m.Call(m.compile(testFile, source))
}

func (m *machine) mustRun(source string) lua.LValue {
	m.t.Helper()
	result, err := m.run(source)
	if err != nil {
		m.t.Fatal(err)
	}
	return result
}

func (m *machine) expectOutput(want string) {
	m.t.Helper()
	if got := m.output.String(); got != want {
		m.t.Errorf("printed %q, want %q", got, want)
	}
	m.output.Reset()
}

// expectProblem wants an error whose text, with its place, contains want.
func expectProblem(t testing.TB, err error, want string) problem.Problem {
	t.Helper()
	p, ok := errors.AsType[*problem.Problem](err)
	if !ok || !strings.Contains(p.Error(), want) {
		t.Fatalf("got error %v, want a problem with %q", err, want)
	}
	return *p
}
