package modtest_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"emberbox/engine/core/settings"
	"emberbox/scripting/mod"
	"emberbox/scripting/runtime/game"
	"emberbox/scripting/tools/modtest"
	"emberbox/scripting/tools/workspace"
)

func run(t *testing.T, path string) (modtest.Summary, string) { return runOn(t, "testdata/base", path) }

func runOn(t *testing.T, base, path string) (modtest.Summary, string) {
	t.Helper()
	var output strings.Builder
	config := game.Config{Seed: 1, Settings: settings.Default(), Stdout: &output, Stderr: &output}
	summary, err := modtest.Run(workspace.NewFinder(path, mod.Sources{ContentDir: base}).Find(), config, "")
	if err != nil {
		t.Fatalf("%s%v", output.String(), err)
	}
	return summary, output.String()
}

func TestATestCanDoAllThatAPlayerCan(t *testing.T) {
	if summary, output := run(t, "testdata/probe"); summary != (modtest.Summary{Passed: 10}) {
		t.Error(output)
	}
}

// Package e2e runs the tests of all shipped mods, but without the race detector.
func TestAShippedModPassesOnTheRealBaseGame(t *testing.T) {
	if summary, output := runOn(t, "../../../content", "../../../examples/thunder_mace"); summary.Passed == 0 || summary.Failed > 0 {
		t.Error(output)
	}
}

func TestEveryFailureNamesItsLineAndCause(t *testing.T) {
	body := func(code string) string { return "test('x', function(t)\n" + code + "\nend, { timeout = 2 })" }
	for source, want := range map[string]string{
		body(`t:equal(1, "1", "count")`):                                   `2: count: expected "1", got 1`,
		body(`t:equal({ a = { 1, 2 } }, { a = { 1, 3 } })`):                `2: at a[2], expected 3, got 2, in { a = { 1, 2 } }`,
		body(`t:equal({ extra = true }, {})`):                              `2: at extra, expected nil, got true`,
		body(`t:near(1, 1.2, 0.1)`):                                        `2: expected 1.2 give or take 0.1, got 1`,
		body(`t:near(0 / 0, 0)`):                                           `2: near: value must be finite`,
		body(`t:above(1, 1)`):                                              `2: expected more than 1, got 1`,
		body(`t:below(1, 1)`):                                              `2: expected less than 1, got 1`,
		body(`t:truthy(nil)`):                                              `2: expected a true value, got nil`,
		body(`t:falsy(0)`):                                                 `2: expected nil or false, got 0`,
		body(`t:fails(function() end)`):                                    `2: expected an error, got none`,
		body(`t:fails(function() error("a") end, "zebra")`):                `2: expected an error with "zebra"`,
		body(`t.equal(1, 1)`):                                              `2: equal is a method`,
		body(`t:wait_until(function() end, 1, "rain")`):                    `2: rain: the condition is still false after 1 s`,
		body(`t:wait_until(function() error("boom") end)`):                 `2: boom`,
		body(`while true do ember.wait() end`):                             `1: the test is still running after 2 seconds`,
		body(`ember.after(0, function() error("boom") end) ember.wait(1)`): `2: boom`,
		body(`ember.on("spawn", function() error("boom") end) pcall(ember.spawn, "base:player", 0, 0, 0)`): `2: boom`,
		body(`ember.task(function() t:player():press("jump") end)`):                                        `2: press: this takes time`,
		body(`t:player():press("jmup")`):                                                                   `2: press: "jmup" is neither a button nor an input; did you mean "jump"?`,
		body(`t:player():answer("Yes")`):                                                                   `2: answer: no dialog is open`,
		"test('x', print)\ntest('x', print)":                                                               `2: test: "x" is the sentence of the test on line 1 too`,
		"test('x', print, { terain = true })":                                                              `1: test: unknown field "terain"; did you mean "terrain"?`,
		"test('x', function() end, { after_reload = error })\nif ember.state.again then error('boom') end ember.state.again = true": `2: boom`,
		"test('x', function() end, { after_reopen = function()\nerror('boom') end })":                                               `2: boom`,
		"\ntest(": `2: unexpected symbol`,
	} {
		dir := filepath.Join(t.TempDir(), "m")
		if err := os.MkdirAll(filepath.Join(dir, "tests"), 0o777); err != nil {
			t.Fatal(err)
		}
		for name, text := range map[string]string{"init.lua": "", "tests/a.lua": source, "tests/b.lua": "test('fine', function() end)"} {
			if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666); err != nil {
				t.Fatal(err)
			}
		}
		if summary, output := run(t, dir); summary != (modtest.Summary{Passed: 1, Failed: 1}) || !strings.Contains(output, "a.lua:"+want) {
			t.Errorf("%s\nwant %s, got:\n%s", source, want, output)
		}
	}
}
