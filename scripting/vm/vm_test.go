package vm

import (
	"errors"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	lua "github.com/yuin/gopher-lua"
)

func TestErrorsNameFileLineAndVariable(t *testing.T) {
	for source, want := range map[string]string{
		"local e = {}\nreturn e.target.x":                     ":2: attempt to index field 'target' (a nil value)",
		"local hp\nlocal function f()\nreturn hp - 1 end f()": ":3: attempt to perform arithmetic on upvalue 'hp' (a nil value)",
		"\nspwan()": ":2: attempt to call global 'spwan' (a nil value)",
		"local function f() error('no', 2) end\n\nf()":              ":3: no",
		"\nerror({ message = 'no' })":                               ":2: no",
		"\nerror({})":                                               ":2: (error object is a table value)",
		"\nerror('at 12:30: no', 0)":                                ":2: at 12:30: no",
		"local _, e = pcall(function()\nerror('no') end)\nerror(e)": ":2: no",
		"coroutine.wrap(function()\nerror('no') end)()":             ":2: no",
		"\nloadstring('error(1)', '=code')()":                       ":2: code:1: 1",
		"\nreturn refuse()":                                         ":2: 100% wrong",
		"\npcall(crash)":                                            ":2: internal error: assignment to entry in nil map",
		"\nfor k in {} do end":                                      ":2: attempt to call a table value; to loop over a table, use pairs(t) or ipairs(t)",
		"\ncoroutine.yield()":                                       ":2: attempt to yield from outside a coroutine",
		"\nwait()":                                                  ":2: cannot wait outside a task",
	} {
		m := newMachine(t, Config{})
		m.register("refuse", func(L *lua.LState) int { Raise(L, "%d%% wrong", 100); return 0 })
		m.register("crash", func(*lua.LState) int { m.modules.results = nil; m.modules.results[""] = nil; return 0 })
		_, err := m.run(source)
		if p := expectProblem(t, err, want); p.Error() != testFile+want {
			t.Errorf("got %q, want %q", &p, want)
		}
	}
}

func TestATracebackCrossesCoroutinesAndStaysShort(t *testing.T) {
	m := newMachine(t, Config{})
	_, err := m.run("local function hit()\nerror('no')\nend\nlocal go = coroutine.wrap(function()\nhit()\nend)\ngo()")
	want := strings.ReplaceAll(`stack traceback:
	[C]: in function 'error'
	F:2: in function 'hit'
	F:5: in function <F:4>
	[C]: in function 'go'
	F:7: in main chunk`, "F", testFile)
	if got := expectProblem(t, err, "no").Traceback; got != want {
		t.Errorf("got %s", got)
	}
	_, err = m.run("local function f() f() end f()")
	if got := expectProblem(t, err, "stack overflow").Traceback; strings.Count(got, "\n") > 25 {
		t.Errorf("got %s", got)
	}
}

func TestAFailedNestedCallLeavesTheOuterOneSound(t *testing.T) {
	m, other := newMachine(t, Config{}), newMachine(t, Config{})
	broken := other.compile("other.lua", "error('theirs')")
	m.register("emit", func(L *lua.LState) int {
		_, theirs := other.Call(broken)
		_, ours := m.Call(L.Get(1))
		L.Push(lua.LString(errors.Join(theirs, ours).Error()))
		return 1
	})
	task := m.NewTask(m.compile(testFile, `local n = 0
		local function bump() n = n + 1 end
		local message = emit(function() bump() pcall(pcall, error) wait() end)
		bump() wait() print(n, message)`))
	for range 2 {
		if _, _, err := task.Resume(); err != nil {
			t.Fatal(err)
		}
	}
	m.expectOutput("2\tother.lua:1: theirs\n" + testFile + ":3: cannot wait outside a task\n")
}

func TestRecursionThroughTheHostIsAnError(t *testing.T) {
	m := newMachine(t, Config{})
	var deepest error
	m.register("emit", func(L *lua.LState) int {
		if _, err := m.Call(L.Get(1)); deepest == nil {
			deepest = err
		}
		return 0
	})
	m.mustRun("local function f() emit(f) end f()")
	expectProblem(t, deepest, "stack overflow")
}

func TestATaskWaitsThroughPcallAndStillCatches(t *testing.T) {
	m := newMachine(t, Config{})
	task := m.NewTask(m.compile(testFile, `
		print(pcall(function() print(wait(1)) error("caught", 0) end))
		print(xpcall(function() return pcall(wait, 2) end, print))
		print(xpcall(function() wait(3) error("late", 0) end, string.upper))
		print(coroutine.running(), pcall(coroutine.yield))
		print(coroutine.resume(coroutine.create(function() wait() end)))
		print(pcall(table.sort, { 1, 2 }, wait))
		return wait(4)`))
	for want := 1; want <= 5; want++ {
		done, yielded, err := task.Resume(lua.LNumber(want))
		if err != nil || done != (want == 5) || yielded != lua.LNumber(want) {
			t.Fatalf("step %d gave %v, %v, %v", want, done, yielded, err)
		}
	}
	m.expectOutput("2\nfalse\tcaught\ntrue\ttrue\t3\nfalse\tLATE\nnil\tfalse\tattempt to yield from outside a coroutine\n" +
		"false\t" + testFile + ":6: cannot wait inside a coroutine, even one that a task runs; use coroutine.yield here and wait in the task, or make this a task of its own\n" +
		"false\t" + testFile + ":7: cannot wait inside a metamethod, an iterator, a required file or a callback such as table.sort's\n")
	_, _, err := task.Resume()
	expectProblem(t, err, "cannot resume a dead task")
}

func TestEachStepOfATaskHasItsOwnBudget(t *testing.T) {
	m := newMachine(t, Config{Limits: Limits{Instructions: 10_000}})
	task := m.NewTask(m.compile(testFile, "for _ = 1, 5 do for _ = 1, 9000 do end wait() end\npcall(function() wait() while true do end end)"))
	for range 6 {
		if done, _, err := task.Resume(); done || err != nil {
			t.Fatal(done, err)
		}
	}
	_, _, err := task.Resume()
	expectProblem(t, err, ":2: script ran too long")
}

func TestSuspendedCodeHoldsNoGoroutine(t *testing.T) {
	before := runtime.NumGoroutine()
	m := newMachine(t, Config{})
	m.mustRun("all = {} for i = 1, 100 do all[i] = coroutine.wrap(function() pcall(coroutine.yield) end) all[i]() end")
	if after := runtime.NumGoroutine(); after > before {
		t.Errorf("%d goroutines became %d", before, after)
	}
	m.Close()
	_, err := m.run("")
	expectProblem(t, err, "unloaded")
}

func TestCallsAllocateNothing(t *testing.T) {
	m := newMachine(t, Config{})
	handler := m.mustRun("return function(self, dt) if self.age < dt then return self.age end end")
	self, task := m.mustRun("return { age = 1 }"), m.NewTask(m.compile(testFile, "while true do wait() end"))
	if allocations := testing.AllocsPerRun(2000, func() {
		_, _ = m.Call(handler, self, m.Number(1.5))
		_, _, _ = task.Resume()
	}); allocations > 0 {
		t.Errorf("%v allocations a call", allocations)
	}
}

func TestCallAllGivesEveryResult(t *testing.T) {
	m := newMachine(t, Config{})
	got, err := m.CallAll(m.compile(testFile, "return nil, ..."), lua.LTrue, nil)
	if err != nil || !slices.Equal(got, []lua.LValue{lua.LNil, lua.LTrue, lua.LNil}) {
		t.Error(got, err)
	}
	_, err = m.CallAll(lua.LNil)
	expectProblem(t, err, "attempt to call a nil value")
}

func TestVMsSharingAChunkAreSeparateAndRepeatable(t *testing.T) {
	chunk, _ := Compile(testFile, []byte(`
		local text = { tostring(print), tostring({}), tostring(print), math.random(1e9), os.time(), os.clock(), tostring(string.mark) }
		string.mark = true
		for name in pairs(_G) do text[#text + 1] = name end
		for key in pairs { z = 1, 5, a = 2, [10] = 3 } do text[#text + 1] = key end
		return table.concat(text, " ")`))
	var results [3]string
	var group sync.WaitGroup
	for i := range results {
		group.Go(func() {
			v := New(Config{Seed: uint64(i / 2), Clock: func() float64 { return 2.5 }})
			result, _ := v.Call(v.Load(chunk))
			results[i] = ToString(result)
		})
	}
	group.Wait()
	got := results[0]
	if got != results[1] || got == results[2] || !strings.HasPrefix(got, "function: 0x00000001 table: 0x00000002 function: 0x00000001 ") ||
		!strings.Contains(got, " 2 2.5 nil ") || !strings.HasSuffix(got, " 1 z a 10") {
		t.Errorf("got %q", results)
	}
}

func TestNothingReachesFilesOrProcesses(t *testing.T) {
	m := newMachine(t, Config{})
	m.mustRun(`print(io.tmpfile, dofile, loadfile, os.execute, os.getenv("PATH"), os.remove, os.exit, package.loadlib, debug.getregistry)
		print(loadstring("\27Lua", "=binary"))`)
	m.expectOutput(strings.Repeat("nil\t", 8) + "nil\nnil\tbinary:1: this is precompiled Lua; only source text can be loaded\n")
}

func TestRequireRunsEachFileOnceAndNamesWhatGoesWrong(t *testing.T) {
	files := map[string]string{
		"mods/test/util.lua": "print('ran', ...) return 'ours'", "mods/lib/util.lua": "return 'theirs'",
		"mods/lib/init.lua": "return require('util')", "mods/test/old.lua": "module(...) value = 7",
		"mods/test/a.lua": "require('b')", "mods/test/b.lua": "\nrequire('a')", "mods/test/bad.lua": "\n\nif",
	}
	m := newMachine(t, Config{Require: func(from, name string) (*Chunk, error) {
		path := from[:strings.LastIndex(from, "/")+1] + name + ".lua"
		if name == "lib" {
			path = "mods/lib/init.lua"
		}
		if files[path] == "" {
			return nil, errors.New("no file " + path)
		}
		return Compile(path, []byte(files[path]))
	}})
	m.mustRun("print(require 'util', require 'lib', select(2, pcall(require, 'util')), require('old').value)")
	m.expectOutput("ran\tutil\nours\ttheirs\tours\t7\n")
	m.mustRun("print(package.loaded.util) package.loaded.util = nil require 'util' package.loaded.util = 1 print(require 'util')")
	m.expectOutput("ours\nran\tutil\n1\n")
	for range 2 {
		_, err := m.run("require 'a'")
		expectProblem(t, err, "b.lua:2: files require each other in a cycle: mods/test/a.lua -> mods/test/b.lua -> mods/test/a.lua")
	}
	_, err := m.run("require 'bad'")
	if p := expectProblem(t, err, "unexpected symbol"); p.File != "mods/test/bad.lua" || p.Line != 3 {
		t.Errorf("got %v", p)
	}
	_, err = m.run("\nrequire 'absent'")
	expectProblem(t, err, testFile+":2: no file mods/test/absent.lua")
}

func TestTheHostSeesSparseKeysThroughGetSetAndEach(t *testing.T) {
	m := newMachine(t, Config{})
	original, duplicate := m.mustRun("return { 'a', [3e6] = 0.5, x = true }").(*lua.LTable), NewTable()
	var keys []string
	Each(original, func(k, v lua.LValue) { keys = append(keys, ToString(k)); Set(duplicate, k, v) })
	m.SetGlobal("duplicate", duplicate)
	if got := Get(duplicate, lua.LNumber(3e6)); got != lua.LNumber(0.5) || strings.Join(keys, " ") != "1 3000000 x" || m.Memory() > 1<<20 {
		t.Error(got, keys, m.Memory())
	}
}
