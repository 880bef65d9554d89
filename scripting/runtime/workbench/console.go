package workbench

import (
	"errors"
	"fmt"
	"strings"

	"emberbox/engine/core/devtools"
	"emberbox/scripting/problem"
	"emberbox/scripting/runtime/host"
	"emberbox/scripting/runtime/timeline"
)

// Console is one operator's place at the workbench.
type Console struct {
	bench  *Workbench
	say    func(devtools.Line)
	mod    string
	player string // "" at a terminal
	target devtools.Target
	trail  timeline.Choice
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

func (c *Console) eval(text string) error {
	result, err := c.bench.timeline.Run(c.line(text))
	if result != "" {
		c.say(devtools.Line{Text: result})
	}
	return err
}

func (c *Console) line(text string) *host.Line {
	return &host.Line{Mod: c.mod, Text: text, Player: c.player, Entity: c.target.Entity, Block: c.target.Block}
}

func (c *Console) answer(format string, args ...any) {
	c.say(devtools.Line{Text: fmt.Sprintf(format, args...)})
}
