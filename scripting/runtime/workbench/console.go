package workbench

import (
	"errors"
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"emberbox/engine/core/devtools"
	"emberbox/engine/world/sim"
	"emberbox/scripting/problem"
	"emberbox/scripting/runtime/host"
	"emberbox/scripting/script"
)

// Console is one operator's place at the workbench.
type Console struct {
	bench  *Workbench
	say    func(devtools.Line)
	mod    string
	player *sim.Entity // nil at a terminal
	target devtools.Target
}

// NewConsole makes one for a terminal. say gets its results, answers and errors, some of them ticks later.
func (w *Workbench) NewConsole(say func(devtools.Line)) *Console {
	return &Console{bench: w, say: say, mod: host.ConsoleID}
}

// Run obeys a line: a command if it starts with a colon, and otherwise Lua. Call it between ticks.
func (c *Console) Run(line string) {
	run := c.eval
	if line = strings.TrimSpace(line); strings.HasPrefix(line, ":") {
		run = c.command
	}
	if err := run(line); err != nil {
		c.say(devtools.Line{Text: err.Error(), Tone: devtools.Error})
		// A traceback says something new only if the line called into a mod.
		if p := (*problem.Problem)(nil); errors.As(err, &p) && p.File != host.ConsoleFile && p.Traceback != "" {
			c.say(devtools.Line{Text: strings.TrimRight(p.Traceback, "\n"), Tone: devtools.Error})
		}
	}
}

func (c *Console) eval(line string) error {
	s, err := c.bench.host.Enter(c.mod)
	if err != nil {
		return fmt.Errorf("%w; type :mod to leave it", err)
	}
	result, err := c.bench.host.Eval(c.mod, line, c.locals(s)...)
	if result != "" {
		c.say(devtools.Line{Text: result})
	}
	return err
}

// locals gives `me` and `it`. A terminal has neither, and those names are ordinary globals there.
func (c *Console) locals(s *script.Script) []host.Local {
	if c.player == nil {
		return nil
	}
	world := c.bench.host.World
	it := s.Entity(world.Entity(c.target.Entity))
	if cell := c.target.Block; cell != nil {
		block := s.VM.State().CreateTable(0, 4)
		block.RawSetString("id", lua.LString(blockAt(world, *cell)))
		for i, at := range []int32{cell.X, cell.Y, cell.Z} {
			block.RawSetString("xyz"[i:i+1], lua.LNumber(at))
		}
		it = block
	}
	return []host.Local{{Name: "me", Value: s.Entity(c.player)}, {Name: "it", Value: it}}
}

func (c *Console) answer(format string, args ...any) {
	c.say(devtools.Line{Text: fmt.Sprintf(format, args...)})
}
