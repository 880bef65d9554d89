package table

import (
	"math/bits"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"emberbox/scripting/vm/raw"
)

const (
	minArrayToThin = 1024
	minKeysToTidy  = 16
)

// Every change of shape happens when a new key is set, which Lua forbids during a traversal. It goes by lengths and never by
// capacities, so that a table which was saved goes on to keep its keys in the same order as one which was not.

func isDue(length, least int) bool { return length >= least && length&(length-1) == 0 }

// CanAppend reports whether the key that follows the array needs nothing but the next slot.
func CanAppend(r *raw.Table) bool {
	return len(r.Array) < cap(r.Array) && r.Count == 0 && !isDue(len(r.Array), minArrayToThin)
}

// extend adds the key that follows the array.
func extend(r *raw.Table, key, value lua.LValue) (allocated int) {
	length := len(r.Array)
	if isDue(length, minArrayToThin) && isSparse(r.Array) {
		return spill(r) + insert(r, key, value, hashOf(key))
	}
	allocated = widen(r, length+1)
	r.Array[length] = value
	for r.Count > 0 && !IsNil(beyondArray(r, len(r.Array)+1)) {
		allocated += widen(r, len(r.Array)+1)
	}
	return allocated
}

// widen lengthens the array, and moves in the keys that it comes to cover.
func widen(r *raw.Table, length int) (allocated int) {
	old := r.Array
	if length > cap(old) {
		r.Array = slices.Grow(old, max(length-len(old), smallArray, cap(old)/2))
		allocated = (cap(r.Array) - cap(old)) * slotBytes
		if cap(old) <= smallArray {
			clear(old) // which may be part of the table's own block
		}
	}
	r.Array = r.Array[:max(length, len(old))]
	for i := len(old); i < length; i++ {
		r.Array[i] = lua.LNil
		if r.Count == 0 {
			continue
		}
		if e := numbered(r, i+1); e != nil {
			r.Array[i], *e = e.Value, raw.Entry{Key: lostKey, Value: lua.LNil}
		}
	}
	return allocated
}

func isSparse(array []lua.LValue) bool {
	live := 0
	for _, value := range array {
		if !IsNil(value) {
			live++
		}
	}
	return live < len(array)/16
}

// spill cuts the array at its first hole, so that a queue does not grow for ever.
func spill(r *raw.Table) (allocated int) {
	array := r.Array
	hole := slices.IndexFunc(array, IsNil)
	r.Array = slices.Clone(array[:hole])
	dropDeletedKeys(r)
	for i := hole; i < len(array); i++ {
		if !IsNil(array[i]) {
			allocated += add(r, lua.LNumber(i+1), array[i], hashNumber(float64(i+1)))
		}
	}
	return allocated
}

// insert adds an entry, and tidies up whenever their number has doubled.
func insert(r *raw.Table, key, value lua.LValue, hash uint64) (allocated int) {
	allocated = add(r, key, value, hash)
	if !isDue(int(r.Count), minKeysToTidy) {
		return allocated
	}
	if span := denseSpan(r); span > 0 {
		allocated += widen(r, len(r.Array)+span)
	}
	if liveEntries(r) <= int(r.Count)/2 {
		dropDeletedKeys(r)
		allocated += entryStorageBytes(r)
	}
	return allocated
}

func add(r *raw.Table, key, value lua.LValue, hash uint64) (allocated int) {
	allocated = addUnlisted(r, key, value)
	list(r, int(r.Count)-1, hash)
	return allocated
}

func addUnlisted(r *raw.Table, key, value lua.LValue) (allocated int) {
	if r.Count == r.Capacity {
		before, count := entryStorageBytes(r), int(r.Count)
		reserve(r, max(SmallEntries/2, 1<<bits.Len(uint(count))))
		allocated = entryStorageBytes(r) - before
	}
	*r.Entry(int(r.Count)) = raw.Entry{Key: key, Value: value}
	r.Count++
	return allocated
}

func liveEntries(r *raw.Table) (live int) {
	for _, e := range r.Entries() {
		if !IsNil(e.Value) {
			live++
		}
	}
	return live
}

// denseSpan gives the most slots that the array could gain with at least a quarter of them in use.
func denseSpan(r *raw.Table) (span int) {
	var counts [33]int // by the bit length of the distance past the array
	for _, e := range r.Entries() {
		if distance := index(e.Key) - len(r.Array); distance >= 0 && !IsNil(e.Value) {
			counts[bits.Len(uint(distance))]++
		}
	}
	total := 0
	for power, count := range counts {
		if total += count; count > 0 && total >= minKeysToTidy/2 && total >= 1<<power/4 {
			span = 1 << power
		}
	}
	return span
}

func dropDeletedKeys(r *raw.Table) {
	old, live := r.Entries(), liveEntries(r)
	r.Count, r.Tags = 0, 0
	r.SetStorage(nil, nil)
	if live > 0 {
		reserve(r, live)
	}
	for _, e := range old {
		if !IsNil(e.Value) {
			add(r, e.Key, e.Value, hashOf(e.Key))
		}
	}
	clear(old)
}
