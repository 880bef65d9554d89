package vm

import (
	"testing"
	"time"

	lua "github.com/yuin/gopher-lua"

	"emberbox/scripting/problem"
)

// onlooker traces every statement.
type onlooker struct{ look func(at Statement) }

func (onlooker) Entering(*VM)                               {}
func (onlooker) Tracing() bool                              { return true }
func (onlooker) AtError(*problem.Problem, lua.LValue, bool) {}
func (o onlooker) AtStatement(at Statement)                 { o.look(at) }

func TestLookingAtAProgramChangesNeitherItsOutputNorItsCost(t *testing.T) {
	expression, _ := CompileExpression("{ ('x'):rep(100), fuel, a, b }", false)
	for seed := range uint64(20) {
		d, statements := new(Debugger), 0
		d.Hooks = onlooker{func(at Statement) {
			statements++
			if stack := d.Stack(); !stack[0].Is(at.Frame) {
				t.Errorf("seed %d: the stack does not begin with the statement's frame", seed)
			}
			if _, err := d.Evaluate(at.Frame.VM(), &at.Frame, expression); err != nil {
				t.Errorf("seed %d: %v", seed, err)
			}
		}}
		plain, traced := newMachine(t, Config{}), newMachine(t, Config{Debugger: d})
		for _, m := range []*machine{plain, traced} {
			m.mustRun(readFile(t, "testdata/prelude.lua") + "\nfuel = 60 show(pcall(function(...) " + generateProgram(seed) + " end))")
		}
		if traced.output.String() != plain.output.String() || traced.Spent() != plain.Spent() || traced.Allocated() != plain.Allocated() || statements < 20 {
			t.Errorf("seed %d: spent %d for %d over %d statements", seed, traced.Spent(), plain.Spent(), statements)
		}
	}
}

func TestTimeInADebuggerIsNotTheScripts(t *testing.T) {
	d := &Debugger{Hooks: onlooker{func(Statement) { time.Sleep(time.Millisecond) }}}
	m := newMachine(t, Config{Debugger: d, Limits: Limits{Wall: time.Millisecond}})
	if got := m.mustRun("for i = 1, 20 do\n for _ = 1, 3000 do end\n end return 1"); got != lua.LNumber(1) {
		t.Errorf("got %v", got)
	}
}
