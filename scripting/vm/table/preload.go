package table

import (
	lua "github.com/yuin/gopher-lua"

	"emberbox/scripting/vm/raw"
)

// Preload reads the named fields of those tables that have few, to bring them into the processor's cache. A field lies
// four pointers away, so each loop follows one of them for all the tables, and their misses overlap. The result means
// nothing.
func Preload(tables []*lua.LTable) (sum float64) {
	for _, t := range tables {
		sum += float64(len(raw.OpenTable(t).Strings))
	}
	values := make([]lua.LValue, 0, 128)
	for _, t := range tables {
		if r := raw.OpenTable(t); len(r.Keys) <= smallMapSize && len(values)+smallMapSize <= cap(values) {
			for _, value := range r.Strings {
				values = append(values, value)
			}
		}
	}
	for _, value := range values {
		if number, ok := value.(lua.LNumber); ok {
			sum += float64(number)
		}
	}
	return sum
}
