package vm

import (
	"errors"
	"regexp"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"emberbox/scripting/problem"
	"emberbox/scripting/vm/table"
)

const expressionFile = "expression"

var expressionPlace = regexp.MustCompile(`^` + expressionFile + `:\d+: `)

// CompileExpression compiles an expression, or failing that and if allowed, statements. Its error has no place.
func CompileExpression(text string, orStatements bool) (*Chunk, error) {
	chunk, err := Compile(expressionFile, []byte("return "+text))
	if err != nil && orStatements {
		chunk, err = Compile(expressionFile, []byte(text))
	}
	if p, failed := errors.AsType[*problem.Problem](err); failed {
		return nil, errors.New(p.Message)
	}
	return chunk, nil
}

// Evaluate runs a chunk as if it stood in a frame, or with none, at the top of a file of the VM. It has a budget of its own,
// and what it allocates is left for the next census to find, so that looking does not change when a limit is met.
func (d *Debugger) Evaluate(v *VM, in *Frame, chunk *Chunk) (results []lua.LValue, err error) {
	outerBudget, outerHeap, nesting, watchdog, pool := v.budget, v.heap, v.nesting, v.config.Watchdog, v.config.Pool
	v.budget, v.nesting, v.config.Watchdog, v.config.Pool, d.evaluating = budget{}, 0, new(Watchdog), nil, true
	outerTemporaries := v.temporaries
	v.temporaries = nil
	defer func() {
		v.temporaries = outerTemporaries
		outerHeap.tasks = v.tasks
		v.budget, v.heap, v.nesting, v.config.Watchdog, v.config.Pool, d.evaluating = outerBudget, outerHeap, nesting, watchdog, pool, false
		d.Resumed()
	}()

	fn := &lua.LFunction{Proto: chunk.proto, Env: v.main.L.G.Global}
	var arguments []lua.LValue
	if in != nil {
		variables := slices.Concat(Upvalues(in.Function()), in.Locals())
		defer detach(variables)
		fn.Env, arguments = v.environmentOf(variables, in.Function().Env), in.ExtraArguments()
	}
	// On a thread of its own, it has room even where the stack has overflowed.
	t := v.newThread(fn)
	if err := t.runUntilYield(fn, arguments); err != nil {
		return nil, errors.New(expressionPlace.ReplaceAllString(err.Message, ""))
	}
	return t.transfer, nil
}

// environmentOf makes globals of some variables, of which the later hide the earlier.
func (v *VM) environmentOf(variables []Variable, globals *lua.LTable) *lua.LTable {
	find := func(key lua.LValue) *Variable {
		for i := range slices.Backward(variables) {
			if key == lua.LString(variables[i].Name) {
				return &variables[i]
			}
		}
		return nil
	}
	environment := NewTable()
	environment.Metatable = v.install(table.New(0, 2), []libraryFunction{
		define("__index", func(t *thread) int {
			if variable := find(t.arg(2)); variable != nil {
				return t.give(variable.Get())
			}
			return t.give(t.index(globals, t.arg(2)))
		}),
		define("__newindex", func(t *thread) int {
			if variable := find(t.arg(2)); variable != nil {
				variable.Set(t.arg(3))
			} else {
				t.assign(globals, t.arg(2), t.arg(3))
			}
			return 0
		}),
	})
	return environment
}

// detach leaves a function that an expression has made with copies, since the frame will not last.
func detach(variables []Variable) {
	for i := range variables {
		value := variables[i].Get()
		variables[i].place = func() *lua.LValue { return &value }
	}
}
