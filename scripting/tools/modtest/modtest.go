// Package modtest runs a mod's Lua tests, each in a world of its own.
package modtest

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"emberbox/scripting/mod"
	"emberbox/scripting/problem"
	"emberbox/scripting/runtime/game"
	"emberbox/scripting/runtime/host"
	"emberbox/scripting/tools/workspace"
)

// Folder is where a mod keeps its tests. Files in folders below it run only when required.
const Folder = "tests"

// Why nothing was tested. The first comes after the problems themselves.
var (
	ErrNotLoaded = errors.New("no test ran, because the mod did not load")
	ErrNoTests   = errors.New("no tests")
)

// Summary counts tests. A file that cannot be loaded counts as one failure.
type Summary struct{ Passed, Failed int }

// suite is one run of a mod's tests.
type suite struct {
	target  workspace.Target
	config  game.Config
	cache   host.Cache
	said    map[string]bool // warnings
	filter  string          // in lower case
	skipped int
	Summary
}

// Run runs the tests whose file or sentence holds filter, whatever its case. A line for each goes to config.Stdout,
// and what went wrong to config.Stderr. With a config.WorldDir, whose Store must be closed, each test gets a copy.
func Run(target workspace.Target, config game.Config, filter string) (Summary, error) {
	s := &suite{target: target, config: config, filter: strings.ToLower(filter), said: map[string]bool{}}
	if target.Mod == nil || slices.Contains(target.Set.Broken, mod.BaseID) {
		s.tell(target.Set.Problems)
		return s.Summary, ErrNotLoaded
	}
	for _, file := range target.Mod.Files() {
		if name := strings.ToLower(file.Name); path.Dir(name) == Folder && path.Ext(name) == ".lua" && !s.runFile(file) {
			return s.Summary, ErrNotLoaded
		}
	}
	switch {
	case s.Summary != Summary{}:
		fmt.Fprintf(config.Stdout, "%d passed, %d failed\n", s.Passed, s.Failed)
		return s.Summary, nil
	case s.skipped > 0:
		return s.Summary, fmt.Errorf("%s: %w match %q; it has %d in all", target.Mod.Path, ErrNoTests, filter, s.skipped)
	case !s.loads():
		return s.Summary, ErrNotLoaded
	}
	return s.Summary, fmt.Errorf(`%s: %w; put test("a sentence", function(t) ... end) in a file such as %s/main.lua, beside init.lua`,
		target.Mod.Path, ErrNoTests, Folder)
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
	unused := s.open(file, options{}) // it lists the tests, and then serves the first that needs no other world
	defer func() {
		if unused != nil {
			unused.close()
		}
	}()
	if unused.failed() {
		loads := s.loads()
		if loads {
			s.record(file.Name, unused.failures)
		}
		return loads
	}
	for _, declared := range unused.declared {
		title := file.Name + ": " + declared.sentence
		if !strings.Contains(strings.ToLower(title), s.filter) {
			s.skipped++
			continue
		}
		var t *testWorld
		if unused != nil && !declared.terrain && declared.seed == nil && declared.afterReopen == nil {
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
		fmt.Fprintln(s.config.Stdout, "ok  ", title)
		return
	}
	s.Failed++
	fmt.Fprintln(s.config.Stdout, "FAIL", title)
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
