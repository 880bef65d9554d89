// Package compatibility holds the program to the names that it has released. See docs/compatibility.md.
package compatibility

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "add the new names to "+listFile)

const listFile = "names.txt"

func TestEveryReleasedNameStillWorksAndEveryNewOneIsListed(t *testing.T) {
	list, err := os.ReadFile(listFile)
	if err != nil {
		t.Fatal(err)
	}
	released, current := parse(string(list)), surface{}
	current.addLuaAPI()
	current.addRunningGame(t)
	current.addProgram(t)

	if faults := breaks(released, current); faults != nil {
		t.Fatalf("released names must keep working:\n%s", strings.Join(faults, "\n"))
	}
	switch lines := additions(released, current); {
	case lines == nil:
	case !*update:
		t.Fatalf("these are new. If they are meant to stay for good, run `go test ./tests/compatibility -update`:\n%s", strings.Join(lines, "\n"))
	default:
		if err := os.WriteFile(listFile, []byte(withLines(string(list), lines)), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

const sample = `lua aim
lua aim argument1: number; called x; required; range 0 to 9
lua aim argument2: number; called y; default 1
lua aim result1: string
lua aim result2: string; may be absent
setting tone: choice "high"; choice "low"
`

func TestAChangeIsABreakOnlyIfItCouldFailWhatWorked(t *testing.T) {
	for _, c := range []struct {
		change       string
		edits        []string
		fault, added string
	}{
		{change: "none"},
		{"a name removed", []string{"setting tone", "setting pitch"}, "setting tone is gone", ""},
		{"a name removed with all under it", []string{"lua aim", "lua point"}, "lua aim is gone", ""},
		{"an argument removed", []string{"lua aim argument2: number; called y; default 1\n", ""}, "lua aim argument2 is gone", ""},
		{"a type changed", []string{"result1: string", "result1: number"}, "lua aim result1 was `string`, and is now `number`", ""},
		{"a default changed", []string{"default 1", "default 2"}, "lua aim argument2 was `default 1`", ""},
		{"a choice removed", []string{`; choice "low"`, ""}, "setting tone was `choice \"low\"`", ""},
		{"a range narrowed", []string{"0 to 9", "1 to 99"}, "lua aim argument1 was `range 0 to 9`", ""},
		{"arguments of one type reordered", []string{"called x", "called z", "called y", "called x"}, "lua aim argument1 was `called x`", ""},
		{"an argument made required", []string{"default 1", "default 1; required"}, "lua aim argument2 is now `required`", ""},
		{"a new required argument", []string{"lua aim\n", "lua aim\nlua aim argument3: required\n"}, "lua aim argument3 is now `required`", ""},
		{"a result that may be nil", []string{"result1: string", "result1: string; may be absent"}, "lua aim result1 is now `may be absent`", ""},

		{"an argument renamed", []string{"called x", "called east"}, "", "lua aim argument1: called east"},
		{"an argument made optional", []string{"; required", ""}, "", ""},
		{"a result that is always there", []string{"; may be absent", ""}, "", ""},
		{"a range widened", []string{"0 to 9", "-Inf to +Inf"}, "", "lua aim argument1: range -Inf to +Inf"},
		{"a choice added", []string{`choice "low"`, `choice "low"; choice "flat"`}, "", `setting tone: choice "flat"`},
		{"a new optional argument", []string{"lua aim\n", "lua aim\nlua aim argument3: number\n"}, "", "lua aim argument3: number"},
		{"a new function", []string{"lua aim\n", "lua aim\nlua hop\nlua hop argument1: required\n"}, "", "lua hop|lua hop argument1: required"},
	} {
		t.Run(c.change, func(t *testing.T) {
			current := parse(strings.NewReplacer(c.edits...).Replace(sample))
			faults, lines := breaks(parse(sample), current), additions(parse(sample), current)
			if c.fault != "" {
				if len(faults) != 1 || !strings.HasPrefix(faults[0], c.fault) {
					t.Fatalf("got %q, want %q", faults, c.fault)
				}
				return
			}
			if faults != nil || strings.Join(lines, "|") != c.added {
				t.Fatalf("got the faults %q and the additions %q, want only %q", faults, lines, c.added)
			}
			updated := withLines(sample, lines)
			for line := range strings.Lines(sample) {
				if !slices.Contains(slices.Collect(strings.Lines(updated)), line) {
					t.Errorf("an update lost %q", line)
				}
			}
			if breaks(parse(updated), current) != nil || additions(parse(updated), current) != nil {
				t.Errorf("an update did not settle it:\n%s", updated)
			}
		})
	}
}
