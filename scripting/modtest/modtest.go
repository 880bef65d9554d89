// Package modtest runs a mod's Lua tests, each in a world of its own.
package modtest

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"emberbox/scripting/game"
	"emberbox/scripting/host"
	"emberbox/scripting/mod"
	"emberbox/scripting/problem"
	"emberbox/scripting/workspace"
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
	target workspace.Target
	config game.Config
	cache  host.Cache
	said   map[string]bool // warnings
	Summary
}

// Run runs the tests whose file or sentence holds filter, whatever its case. A line for each goes to config.Stdout,
// and what went wrong to config.Stderr. With a config.WorldDir, whose Store must be closed, each test gets a copy.
func Run(target workspace.Target, config game.Config, filter string) (Summary, error) {
	s := &suite{target: target, config: config, said: map[string]bool{}}
	if !s.loads() {
		return s.Summary, ErrNotLoaded
	}
	skipped := 0
	for _, file := range target.Mod.Files() {
		if name := strings.ToLower(file.Name); path.Dir(name) == Folder && path.Ext(name) == ".lua" {
			skipped += s.runFile(file, strings.ToLower(filter))
		}
	}
	switch {
	case s.Summary != Summary{}:
		fmt.Fprintf(config.Stdout, "%d passed, %d failed\n", s.Passed, s.Failed)
		return s.Summary, nil
	case skipped > 0:
		return s.Summary, fmt.Errorf("%s: %w match %q; it has %d in all", target.Mod.Path, ErrNoTests, filter, skipped)
	}
	return s.Summary, fmt.Errorf(`%s: %w; put test("a sentence", function(t) ... end) in a file such as %s/main.lua, beside init.lua`,
		target.Mod.Path, ErrNoTests, Folder)
}

// loads tries the mod without its tests, so that its own faults are told once and not for every test.
func (s *suite) loads() bool {
	if s.target.Mod == nil || !slices.ContainsFunc(s.target.Set.Mods, func(m *mod.Mod) bool { return m.ID == mod.BaseID }) {
		s.tell(s.target.Set.Problems)
		return false
	}
	t := s.open(nil, options{})
	t.close()
	s.tell(t.failures)
	return !t.failed()
}

func (s *suite) runFile(file *mod.File, filter string) (skipped int) {
	listing := s.open(file, options{})
	listing.close()
	if len(listing.failures) > 0 {
		s.record(file.Name, listing.failures)
		return 0
	}
	for _, declared := range listing.declared {
		title := file.Name + ": " + declared.sentence
		if !strings.Contains(strings.ToLower(title), filter) {
			skipped++
			continue
		}
		t := s.open(file, declared.options)
		t.run(declared.sentence)
		t.close()
		s.record(title, t.failures)
	}
	return skipped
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
