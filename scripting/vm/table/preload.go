package table

import (
	lua "github.com/yuin/gopher-lua"

	"emberbox/scripting/vm/raw"
)

// Preload reads the first entries of some tables, to bring them into the processor's cache. A number lies three pointers
// away, so each loop follows one of them for all the tables, and their misses overlap. The result means nothing.
func Preload(tables []*lua.LTable) (sum float64) {
	for _, t := range tables {
		sum += float64(raw.OpenTable(t).Count)
	}
	values := make([]lua.LValue, 0, 128)
	for _, t := range tables {
		entries := raw.OpenTable(t).Entries()
		for _, e := range entries[:min(len(entries), SmallEntries, cap(values)-len(values))] {
			values = append(values, e.Value)
		}
	}
	for _, value := range values {
		if number, ok := value.(lua.LNumber); ok {
			sum += float64(number)
		}
	}
	return sum
}
