package table

import (
	lua "github.com/yuin/gopher-lua"

	"emberbox/scripting/vm/raw"
)

// Sizes of Go's structures, in bytes.
const (
	HeaderBytes = 96
	slotBytes   = 16
	entryBytes  = 32
	indexBytes  = 16 // for each entry
)

// An array of up to this many items may be part of its table's block.
const smallArray = 4

// block is a table and what it holds, in one allocation.
type block[Room any] struct {
	table lua.LTable
	room  Room
}

// New makes a table with room for some items and other entries.
func New(items, entries int) (t *lua.LTable) {
	var array []lua.LValue
	var room []raw.Entry
	switch {
	case entries > SmallEntries || entries == 0 && (items == 0 || items > smallArray):
		t = new(lua.LTable)
	case entries == 0 && items <= 2:
		b := new(block[[2]lua.LValue])
		t, array = &b.table, b.room[:0]
	case entries == 0:
		b := new(block[[smallArray]lua.LValue])
		t, array = &b.table, b.room[:0]
	case entries <= 2:
		b := new(block[[2]raw.Entry])
		t, room = &b.table, b.room[:]
	case entries == 3:
		b := new(block[[3]raw.Entry])
		t, room = &b.table, b.room[:]
	case entries == 4:
		b := new(block[[4]raw.Entry])
		t, room = &b.table, b.room[:]
	case entries <= 6:
		b := new(block[[6]raw.Entry])
		t, room = &b.table, b.room[:]
	default:
		b := new(block[[SmallEntries]raw.Entry])
		t, room = &b.table, b.room[:]
	}
	r := raw.OpenTable(t)
	r.Metatable = lua.LNil
	if array != nil {
		r.Array = array
	} else if items > 0 {
		r.Array = make([]lua.LValue, 0, items)
	}
	if room != nil {
		r.SetStorage(room, nil)
	} else if entries > 0 {
		reserve(r, entries)
	}
	return t
}

// Bytes estimates the memory that a table takes, without its keys and values.
func Bytes(t *lua.LTable) int {
	r := raw.OpenTable(t)
	return HeaderBytes + cap(r.Array)*slotBytes + entryStorageBytes(r)
}

func entryStorageBytes(r *raw.Table) int {
	if r.Capacity > SmallEntries {
		return int(r.Capacity) * (entryBytes + indexBytes)
	}
	return int(r.Capacity) * entryBytes
}
