package modtest

import (
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"emberbox/scripting/runtime/host"
	"emberbox/scripting/vm"
)

const longestPath = 200 // bytes that a message shows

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
			return expect(false, host.ShowBriefly(at.want), at.got)
		case !isTable || !wantsTable:
			return fmt.Sprintf("at %s, %s, in %s", strings.TrimPrefix(at.path, "."), expect(false, host.ShowBriefly(at.want), at.got), host.ShowBriefly(got))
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
	text := host.ShowKey(key)
	if !strings.HasPrefix(text, "[") {
		return "." + text
	}
	return text
}
