package table

import (
	"math/bits"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"emberbox/scripting/vm/raw"
)

// Sizes of Go's structures, in bytes. A map of up to eight entries is one block.
const (
	HeaderBytes   = 96
	slotBytes     = 16
	smallMapSize  = 8
	smallMapBytes = 300
	mapEntryBytes = 48
)

const (
	minArrayToThin = 1024
	minKeysToTidy  = 16
)

// Bytes estimates the memory that a table takes, without its keys and values.
func Bytes(t *lua.LTable) int {
	r := raw.OpenTable(t)
	bytes := HeaderBytes + (cap(r.Array)+cap(r.Keys))*slotBytes
	if len(r.Keys) > smallMapSize {
		return bytes + 2*mapEntryBytes*len(r.Keys)
	}
	for _, present := range [...]bool{r.Strings != nil, r.Others != nil, r.Positions != nil} {
		if present {
			bytes += smallMapBytes
		}
	}
	return bytes
}

// Every change of shape happens when a new key is set, which Lua forbids during a traversal. It goes by lengths and never by
// capacities, so that a table which was saved goes on to keep its keys in the same order as one which was not.

func isDue(length, least int) bool { return length >= least && length&(length-1) == 0 }

// extend adds the key that follows the array.
func extend(r *raw.Table, key, value lua.LValue) (allocated int) {
	before := cap(r.Array)
	if isDue(len(r.Array), minArrayToThin) && isSparse(r.Array) {
		return spill(r) + insert(r, key, value)
	}
	if len(r.Array) == before {
		r.Array = slices.Grow(r.Array, max(4, before/2))
	}
	r.Array = append(r.Array, value)
	if r.Others != nil {
		delete(r.Positions, key)
		for r.Others[lua.LNumber(len(r.Array)+1)] != nil {
			widen(r, len(r.Array)+1)
		}
	}
	return (cap(r.Array) - before) * slotBytes
}

// widen lengthens the array, and moves in the keys that it comes to cover.
func widen(r *raw.Table, length int) {
	r.Array = slices.Grow(r.Array, max(length-len(r.Array), 0))
	for len(r.Array) < length {
		value := lua.LNil
		if r.Others != nil {
			key := lua.LNumber(len(r.Array) + 1)
			if moved := r.Others[key]; moved != nil {
				value = moved
			}
			delete(r.Others, key)
			delete(r.Positions, key)
		}
		r.Array = append(r.Array, value)
	}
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
			allocated += add(r, lua.LNumber(i+1), array[i])
		}
	}
	return allocated
}

// insert adds a key outside the array, and tidies up whenever the list of keys has doubled.
func insert(r *raw.Table, key, value lua.LValue) (allocated int) {
	allocated = add(r, key, value)
	if allocated == 0 || !isDue(len(r.Keys), minKeysToTidy) {
		return allocated
	}
	if span := denseSpan(r); span > 0 {
		before := cap(r.Array)
		widen(r, len(r.Array)+span)
		allocated += (cap(r.Array) - before) * slotBytes
	}
	if len(r.Strings)+len(r.Others) <= len(r.Keys)/2 {
		dropDeletedKeys(r)
	}
	return allocated
}

func add(r *raw.Table, key, value lua.LValue) (allocated int) {
	setHashed(r, key, value)
	if r.Keys == nil {
		r.Keys, r.Positions = make([]lua.LValue, 0, 4), map[lua.LValue]int{}
		allocated = 2*smallMapBytes + 4*slotBytes
	} else if _, listed := r.Positions[key]; listed {
		return 0
	}
	r.Positions[key] = len(r.Keys)
	r.Keys = append(r.Keys, key)
	if len(r.Keys) > smallMapSize {
		return 2*mapEntryBytes + 2*slotBytes
	}
	return allocated + slotBytes
}

// denseSpan gives the most slots that the array could gain with at least a quarter of them in use.
func denseSpan(r *raw.Table) (span int) {
	var counts [33]int // by the bit length of the distance past the array
	for key := range r.Others {
		if distance := index(key) - len(r.Array); distance >= 0 {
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

// dropDeletedKeys builds new maps, because Go's never shrink.
func dropDeletedKeys(r *raw.Table) {
	old := *r
	r.Strings, r.Others, r.Keys, r.Positions = nil, nil, nil, nil
	for _, key := range old.Keys {
		if value := hashed(&old, key); !IsNil(value) {
			add(r, key, value)
		}
	}
}
