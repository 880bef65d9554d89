package table

import (
	"sort"

	lua "github.com/yuin/gopher-lua"

	"emberbox/scripting/vm/raw"
)

// Looking up a key takes as long as reading this many array slots.
const lookupWork = 12

// Next is Lua's next. The key it returns is nil at the end, and Go's nil if the given key is not in the
// table. skipped measures the work spent on empty slots.
func Next(t *lua.LTable, key lua.LValue, boxer *raw.Boxer) (next, value lua.LValue, skipped int) {
	r := raw.OpenTable(t)
	i := index(key)
	if i < 0 && !IsNil(key) || i >= len(r.Array) || i >= 0 && r.Others != nil && IsNil(r.Array[i]) {
		if position, listed := r.Positions[key]; listed {
			return nextHashed(r, position+1)
		}
		if i < 0 || i >= len(r.Array) {
			if len(r.Keys) == 0 || !IsNil(r.Keys[0]) {
				return nil, nil, 0
			}
			return firstHashed(r) // which may have forgotten this key during the traversal
		}
	}
	for at := i + 1; at < len(r.Array); at++ {
		if !IsNil(r.Array[at]) {
			return boxer.Int(at + 1), r.Array[at], at - i - 1
		}
	}
	next, value, skipped = firstHashed(r)
	return next, value, skipped + len(r.Array) - i - 1
}

func nextHashed(r *raw.Table, from int) (key, value lua.LValue, skipped int) {
	for _, key := range r.Keys[from:] {
		if value := hashed(r, key); !IsNil(value) {
			return key, value, skipped
		}
		skipped += lookupWork
	}
	return lua.LNil, lua.LNil, skipped
}

// firstHashed forgets the deleted keys at the front, or draining a set with next(t) would be quadratic.
func firstHashed(r *raw.Table) (key, value lua.LValue, skipped int) {
	from := 0
	if len(r.Keys) > 0 && IsNil(r.Keys[0]) {
		from = sort.Search(len(r.Keys), func(i int) bool { return !IsNil(r.Keys[i]) })
	}
	key, value, skipped = nextHashed(r, from)
	for i := from; i < from+skipped/lookupWork; i++ {
		if r.Positions[r.Keys[i]] == i {
			delete(r.Positions, r.Keys[i])
		}
		r.Keys[i] = lua.LNil
	}
	return key, value, skipped
}

// Each visits the entries in the order of Next.
func Each(t *lua.LTable, visit func(key, value lua.LValue)) {
	r := raw.OpenTable(t)
	for i := 0; i < len(r.Array); i++ {
		if !IsNil(r.Array[i]) {
			visit(lua.LNumber(i+1), r.Array[i])
		}
	}
	for _, key := range r.Keys {
		if value := hashed(r, key); !IsNil(value) {
			visit(key, value)
		}
	}
}

// Array is the table's own slots for the keys from 1, some of which may be nil. It is only to be read.
func Array(t *lua.LTable) []lua.LValue { return raw.OpenTable(t).Array }
