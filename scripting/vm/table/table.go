// Package table reads and writes gopher-lua's tables in place of its own methods, which keep every
// positive integer key in the array however sparse, and never forget a deleted key.
//
// Here an integer key lives in the array only while that stays dense. Iteration goes through the array
// and then through the other keys in the order they were first set.
package table

import (
	lua "github.com/yuin/gopher-lua"

	"emberbox/scripting/vm/raw"
)

// The stock RawSet fills the array up to its key. This bounds that at 16 MB, from a gigabyte.
func init() { lua.MaxArrayIndex = 1 << 20 }

// index gives the zero-based array position of a key, or -1.
func index(key lua.LValue) int {
	if n, ok := key.(lua.LNumber); ok && n >= 1 && n < 1<<31 && lua.LNumber(int(n)) == n {
		return int(n) - 1
	}
	return -1
}

// IsNil is faster than comparing interfaces.
func IsNil(value lua.LValue) bool {
	_, ok := value.(*lua.LNilType)
	return ok
}

// Get is t[key] without metamethods.
func Get(t *lua.LTable, key lua.LValue) lua.LValue {
	r := raw.OpenTable(t)
	if i := index(key); uint(i) < uint(len(r.Array)) && !IsNil(r.Array[i]) {
		return r.Array[i]
	}
	return hashed(r, key)
}

// GetInt is t[n] without metamethods.
func GetInt(t *lua.LTable, n int) lua.LValue {
	r := raw.OpenTable(t)
	if uint(n-1) < uint(len(r.Array)) && !IsNil(r.Array[n-1]) {
		return r.Array[n-1]
	}
	if value := r.Others[lua.LNumber(n)]; value != nil {
		return value
	}
	return lua.LNil
}

func hashed(r *raw.Table, key lua.LValue) lua.LValue {
	var value lua.LValue
	if s, ok := key.(lua.LString); ok {
		value = r.Strings[string(s)]
	} else if len(r.Others) > 0 {
		value = r.Others[key]
	}
	if value == nil {
		return lua.LNil
	}
	return value
}

// Set is t[key] = value without metamethods, for a key that is neither nil nor NaN. It estimates the
// bytes that it allocated.
func Set(t *lua.LTable, key, value lua.LValue) (allocated int) {
	r := raw.OpenTable(t)
	if s, isString := key.(lua.LString); isString && r.Strings != nil && !IsNil(value) {
		// One lookup serves for a key that is there already, which most are.
		before := len(r.Strings)
		if r.Strings[string(s)] = value; len(r.Strings) == before {
			return 0
		}
		return insert(r, key, value)
	}
	i := index(key)
	inArray := uint(i) < uint(len(r.Array))
	switch {
	case inArray && (len(r.Others) == 0 || !IsNil(r.Array[i])):
		r.Array[i] = value
	case !IsNil(hashed(r, key)):
		setHashed(r, key, value)
	case IsNil(value):
	case inArray:
		delete(r.Positions, key)
		r.Array[i] = value
	case i == len(r.Array):
		return extend(r, key, value)
	default:
		return insert(r, key, value)
	}
	return 0
}

// SetInt is Set for an integer key.
func SetInt(t *lua.LTable, n int, value lua.LValue, boxer *raw.Boxer) (allocated int) {
	if r := raw.OpenTable(t); uint(n-1) < uint(len(r.Array)) && !IsNil(r.Array[n-1]) {
		r.Array[n-1] = value
		return 0
	}
	return Set(t, boxer.Int(n), value)
}

// SetList stores the items of a constructor after the first offset. Even nil items take a slot, so
// that #{1, nil, 3} is 3.
func SetList(t *lua.LTable, offset int, values []lua.LValue) (allocated int) {
	r := raw.OpenTable(t)
	before := cap(r.Array)
	widen(r, offset+len(values))
	copy(r.Array[offset:], values)
	return (cap(r.Array) - before) * slotBytes
}

func setHashed(r *raw.Table, key, value lua.LValue) {
	s, isString := key.(lua.LString)
	switch {
	case isString && IsNil(value):
		delete(r.Strings, string(s))
	case isString:
		if r.Strings == nil {
			r.Strings = map[string]lua.LValue{}
		}
		r.Strings[string(s)] = value
	case IsNil(value):
		delete(r.Others, key)
	default:
		if r.Others == nil {
			r.Others = map[lua.LValue]lua.LValue{}
		}
		r.Others[key] = value
	}
}

// Len is the # operator: some n where t[n] is set (or n is 0) and t[n+1] is nil. work is the search's
// length, in array reads.
func Len(t *lua.LTable) (n, work int) {
	r := raw.OpenTable(t)
	isSet := func(n int) bool {
		if work++; n <= len(r.Array) && !IsNil(r.Array[n-1]) {
			return true
		}
		if len(r.Others) == 0 {
			return false
		}
		work += lookupWork
		return r.Others[lua.LNumber(n)] != nil
	}
	set, unset := 0, len(r.Array)
	if unset == 0 || isSet(unset) {
		set, unset = unset, unset+1
		for step := 1; isSet(unset); step = min(step*2, len(r.Others)) {
			set, unset = unset, unset+step
		}
	}
	for unset-set > 1 {
		if middle := (set + unset) / 2; isSet(middle) {
			set = middle
		} else {
			unset = middle
		}
	}
	return set, work
}
