package plain

import (
	lua "github.com/yuin/gopher-lua"

	"emberbox/scripting/vm/raw"
)

const (
	tableSpacing = 64 // a table takes at least this many bytes
	pageTables   = 128
)

// tableNumbers keeps a number for each table, in pages by address. Tables that were made together lie together, so
// this misses the cache far less than a map of them would.
type tableNumbers struct {
	pages   map[uintptr]*[pageTables]uint32
	last    *[pageTables]uint32
	lastKey uintptr
}

// of gives a table's number, which is 0 at first.
func (n *tableNumbers) of(t *lua.LTable) *uint32 {
	slot := raw.Address(t) / tableSpacing
	if key := slot / pageTables; n.last == nil || key != n.lastKey {
		if n.pages == nil {
			n.pages = map[uintptr]*[pageTables]uint32{}
		}
		if n.lastKey, n.last = key, n.pages[key]; n.last == nil {
			n.last = new([pageTables]uint32)
			n.pages[key] = n.last
		}
	}
	return &n.last[slot%pageTables]
}
