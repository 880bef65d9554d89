package modtest

import (
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"emberbox/scripting/script"
	"emberbox/scripting/vm"
)

// How much of a value a message shows.
const (
	shownDepth   = 3
	shownEntries = 8
	longestPath  = 200
)

// difference describes the shallowest place at which two values differ, or gives "".
func difference(got, want lua.LValue) string {
	type pair struct{ got, want lua.LValue }
	type place struct {
		pair
		path string
	}
	seen := map[pair]bool{}
	for queue := []place{{pair: pair{got, want}}}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		gotTable, isTable := at.got.(*lua.LTable)
		wantTable, wantsTable := at.want.(*lua.LTable)
		switch {
		case at.got == at.want || seen[at.pair]:
			continue
		case (!isTable || !wantsTable) && at.path == "":
			return expect(false, show(at.want), at.got)
		case !isTable || !wantsTable:
			return fmt.Sprintf("at %s, %s, in %s", strings.TrimPrefix(at.path, "."), expect(false, show(at.want), at.got), show(got))
		}
		seen[at.pair] = true
		visit := func(key, _ lua.LValue) {
			if next := (pair{vm.Get(gotTable, key), vm.Get(wantTable, key)}); next.got != next.want {
				path := at.path + index(key)
				queue = append(queue, place{next, path[:min(len(path), longestPath)]})
			}
		}
		vm.Each(wantTable, visit)
		vm.Each(gotTable, visit)
	}
	return ""
}

func index(key lua.LValue) string {
	if name, named := key.(lua.LString); named {
		return fmt.Sprintf(".%.40s", string(name))
	}
	return "[" + showWithin(key, 0) + "]"
}

// show writes a value much as Lua source would.
func show(value lua.LValue) string { return showWithin(value, shownDepth) }

func showWithin(value lua.LValue, depth int) string {
	switch v := value.(type) {
	case lua.LString:
		return fmt.Sprintf("%.200q", string(v))
	case *lua.LTable:
		return showTable(v, depth)
	}
	if ref := script.AsRef(value); ref != nil {
		return ref.Entity().String()
	}
	return vm.ToString(value)
}

func showTable(table *lua.LTable, depth int) string {
	var entries []string
	vm.Each(table, func(key, value lua.LValue) {
		switch count := len(entries); {
		case count > shownEntries || depth == 0 && count > 0:
		case count == shownEntries || depth == 0:
			entries = append(entries, "...")
		case key == lua.LNumber(count+1):
			entries = append(entries, showWithin(value, depth-1))
		default:
			entries = append(entries, strings.TrimPrefix(index(key), ".")+" = "+showWithin(value, depth-1))
		}
	})
	if len(entries) == 0 {
		return "{}"
	}
	return "{ " + strings.Join(entries, ", ") + " }"
}
