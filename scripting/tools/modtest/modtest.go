// Package modtest runs a mod's Lua tests, each in a world of its own.
package modtest

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"emberbox/engine/core/terminal"
	"emberbox/scripting/mod"
	"emberbox/scripting/problem"
	"emberbox/scripting/runtime/game"
	"emberbox/scripting/runtime/host"
	"emberbox/scripting/tools/workspace"
)

// Folder is where a mod keeps its tests. Files in folders below it run only when required.
const Folder = workspace.TestsDir

// Why nothing was tested. The first comes after the problems themselves.
var (
	ErrNotLoaded = errors.New("no test ran, because the mod did not load")
	ErrNoTests   = errors.New("no tests")
)

// Summary counts tests. A file that cannot be loaded counts as one failure.
type Summary struct{ Passed, Failed int }

// suite is one run of the tests of a mod, or of several.
type suite struct {
	target  workspace.Target // being tested now
	config  game.Config
	cache   host.Cache
	said    map[string]bool // warnings
	filter  string          // in lower case
	skipped int
	several bool // mods, so a title needs its mod's path
	Summary
}

// Run runs the tests whose file or sentence holds filter, whatever its case. A line for each goes to config.Stdout,
// and what went wrong to config.Stderr. With a config.WorldDir, whose Store must be closed, each test gets a copy.
func Run(target workspace.Target, config game.Config, filter string) (Summary, error) {
	s := newSuite(config, filter)
	if !s.runMod(target) {
		return s.Summary, ErrNotLoaded
	}
	return s.finish(target.Mod.Path, filter)
}

// RunAll is like Run for the mods of the folder or pack at path, each by itself. A mod with no tests need only load.
// One that does not counts as a failure, and so do errors among the problems of finding them.
func RunAll(path string, targets []workspace.Target, problems []*problem.Problem, config game.Config, filter string) (Summary, error) {
	s := newSuite(config, filter)
	s.several = true
	if problem.AnyError(problems) {
		s.record(path, problems)
	} else {
		s.tell(problems)
	}
	for _, target := range targets {
		if !s.runMod(target) {
			s.Failed++
			fmt.Fprintf(terminal.Plain(config.Stdout), "FAIL %s: the mod did not load\n", target.Mod.Path)
		}
	}
	return s.finish(path, filter)
}

func newSuite(config game.Config, filter string) *suite {
	return &suite{config: config, filter: strings.ToLower(filter), said: map[string]bool{}}
}

// runMod is false if the mod does not load.
func (s *suite) runMod(target workspace.Target) bool {
	s.target = target
	if target.Mod == nil || slices.Contains(target.Set.Broken, mod.BaseID) {
		s.tell(target.Set.Problems)
		return false
	}
	files := slices.DeleteFunc(target.Mod.Files(), func(file *mod.File) bool {
		name := strings.ToLower(file.Name)
		return path.Dir(name) != Folder || path.Ext(name) != ".lua"
	})
	for _, file := range files {
		if !s.runFile(file) {
			return false
		}
	}
	return len(files) > 0 || s.loads()
}

func (s *suite) finish(path, filter string) (Summary, error) {
	switch {
	case s.Summary != Summary{}:
		fmt.Fprintf(s.config.Stdout, "%d passed, %d failed\n", s.Passed, s.Failed)
		return s.Summary, nil
	case s.skipped > 0:
		return s.Summary, fmt.Errorf("%s: %w match %q; it has %d in all", path, ErrNoTests, filter, s.skipped)
	}
	return s.Summary, fmt.Errorf(`%s: %w; put test("a sentence", function(t) ... end) in a file such as %s/main.lua, beside init.lua`,
		path, ErrNoTests, Folder)
}

// loads tries the mod without its tests, so that its own faults are told once and not for every file.
func (s *suite) loads() bool {
	t := s.open(nil, options{})
	t.close()
	s.tell(t.failures)
	return !t.failed()
}

// runFile is false if the mod itself does not load.
func (s *suite) runFile(file *mod.File) bool {
	name := file.Name
	if s.several {
		name = file.Display
	}
	unused := s.open(file, options{}) // it lists the tests, and then serves the first that needs no other world
	defer func() {
		if unused != nil {
			unused.close()
		}
	}()
	if unused.failed() {
		loads := s.loads()
		if loads {
			s.record(name, unused.failures)
		}
		return loads
	}
	for _, declared := range unused.declared {
		title := name + ": " + declared.sentence
		if !strings.Contains(strings.ToLower(title), s.filter) {
			s.skipped++
			continue
		}
		var t *testWorld
		if unused != nil && !declared.terrain && declared.seed == nil && declared.afterReopen == nil && declared.replay == "" {
			t, unused = unused, nil
		} else {
			t = s.open(file, declared.options)
		}
		t.run(declared.sentence)
		t.close()
		s.record(title, t.failures)
	}
	return true
}

func (s *suite) record(title string, failures []*problem.Problem) {
	if len(failures) == 0 {
		s.Passed++
		fmt.Fprintln(terminal.Plain(s.config.Stdout), "ok  ", title)
		return
	}
	s.Failed++
	fmt.Fprintln(terminal.Plain(s.config.Stdout), "FAIL", title)
	s.tell(failures)
}

func (s *suite) tell(problems []*problem.Problem) {
	for _, p := range problems {
		fmt.Fprintln(s.config.Stderr, p.Error())
		if p.Traceback != "" {
			fmt.Fprintln(s.config.Stderr, strings.TrimRight(p.Traceback, "\n"))
		}
	}
}

func (s *suite) warn(p *problem.Problem) {
	if !s.said[p.Error()] {
		s.said[p.Error()] = true
		s.tell([]*problem.Problem{p})
	}
}
