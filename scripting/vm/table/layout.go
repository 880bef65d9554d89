package table

import (
	"math"

	lua "github.com/yuin/gopher-lua"

	"emberbox/scripting/vm/raw"
	"emberbox/scripting/vm/vector"
)

// A key that was deleted keeps its place in the order, so a copy that is to behave like the original needs those too.

// lostKey holds the place of a key that could not be copied. It equals nothing.
var lostKey lua.LValue = lua.LNumber(math.NaN())

// EachPlace visits every place outside the Array, in order. A deleted key has a nil value, and a forgotten one is nil too.
func EachPlace(t *lua.LTable, visit func(key, value lua.LValue)) {
	r := raw.OpenTable(t)
	for _, key := range r.Keys {
		if IsNaN(key) {
			key = lua.LNil
		}
		visit(key, hashed(r, key))
	}
}

// IsNaN is true of NaN and of a vector that holds it, which cannot be keys.
func IsNaN(key lua.LValue) bool {
	switch key := key.(type) {
	case lua.LNumber:
		return math.IsNaN(float64(key))
	case vector.Value:
		return math.IsNaN(key.X) || math.IsNaN(key.Y) || math.IsNaN(key.Z)
	}
	return false
}

// AddPlace gives a table whose Array is complete the next of the places that EachPlace visited. It takes any key.
func AddPlace(t *lua.LTable, key, value lua.LValue) {
	r := raw.OpenTable(t)
	_, listed := r.Positions[key]
	if !listed && !IsNil(key) && !IsNaN(key) && !inArray(r, key) {
		add(r, key, value)
		return
	}
	if !IsNil(value) && !IsNil(key) && !IsNaN(key) {
		Set(t, key, value)
	}
	filler := lostKey
	if len(r.Keys) == 0 || IsNil(r.Keys[len(r.Keys)-1]) {
		filler = lua.LNil
	}
	if r.Positions == nil {
		r.Positions = map[lua.LValue]int{}
	}
	r.Keys = append(r.Keys, filler)
}

func inArray(r *raw.Table, key lua.LValue) bool { return uint(index(key)) < uint(len(r.Array)) }

// Copies holds tables as they were, and can put them back in place. It copies no map, which would cost far more.
type Copies struct {
	tables []tableCopy
	values []lua.LValue // for each table its array, its keys, and their values
}

type tableCopy struct {
	table  *raw.Table
	header raw.Table
}

// Size is how much some Copies hold.
type Size struct{ tables, values int }

// Size gives how much they hold.
func (c *Copies) Size() Size { return Size{len(c.tables), len(c.values)} }

// NewCopies has room for a little more than a size.
func NewCopies(size Size) Copies {
	return Copies{make([]tableCopy, 0, size.tables*17/16), make([]lua.LValue, 0, size.values*17/16)}
}

// Add copies a table, and gives all its keys and values.
func (c *Copies) Add(t *lua.LTable) []lua.LValue {
	r, first := raw.OpenTable(t), len(c.values)
	c.tables, c.values = append(c.tables, tableCopy{r, *r}), append(append(c.values, r.Array...), r.Keys...)
	for _, key := range r.Keys {
		c.values = append(c.values, hashed(r, key))
	}
	return c.values[first:]
}

// Bytes counts a boxed number for every other value, since the copies keep those that the tables have let go of.
func (c *Copies) Bytes() int { return cap(c.tables)*(HeaderBytes+8) + cap(c.values)*(slotBytes+4) }

// Restore puts every table back.
func (c *Copies) Restore() {
	values := c.values
	for i := range c.tables {
		r := c.tables[i].table
		*r = c.tables[i].header
		values = values[copy(r.Array, values):]
		values = values[copy(r.Keys, values):]
		clear(r.Strings)
		clear(r.Others)
		clear(r.Positions)
		for position, key := range r.Keys {
			if value := values[position]; !IsNil(value) {
				setHashed(r, key, value)
			} else if IsNil(key) || IsNaN(key) || inArray(r, key) {
				continue
			}
			r.Positions[key] = position
		}
		values = values[len(r.Keys):]
	}
}
