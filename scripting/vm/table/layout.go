package table

import (
	"math"

	lua "github.com/yuin/gopher-lua"

	"emberbox/scripting/vm/raw"
)

// A key that was deleted keeps its place in the order, so a copy that is to behave like the original needs those too.

// lostKey holds the place of a key that has moved to the array or could not be copied. It equals nothing.
var lostKey lua.LValue = lua.LNumber(math.NaN())

// EachPlace visits every place outside the Array, in order. A deleted key has a nil value, and a forgotten one is nil too.
func EachPlace(t *lua.LTable, visit func(key, value lua.LValue)) {
	for _, e := range Entries(t) {
		if IsNaN(e.Key) {
			e.Key = lua.LNil
		}
		visit(e.Key, e.Value)
	}
}

// Reserve gives a table that has no entries room for some.
func Reserve(t *lua.LTable, entries int) {
	if entries > 0 {
		reserve(open(t), entries)
	}
}

// AddPlace gives a table whose Array is complete the next of the places that EachPlace visited. It takes any key.
func AddPlace(t *lua.LTable, key, value lua.LValue) {
	r, isKey := open(t), !IsNil(key) && !IsNaN(key)
	if isKey && uint(index(key)) >= uint(len(r.Array)) {
		if hash := hashOf(key); find(r, key, hash) < 0 {
			add(r, key, value, hash)
			return
		}
	}
	if isKey && !IsNil(value) {
		Set(t, key, value)
	}
	filler := lostKey
	if r.Count == 0 || IsNil(r.Entry(int(r.Count)-1).Key) {
		filler = lua.LNil
	}
	addUnlisted(r, filler, lua.LNil)
}

// Copies holds tables as they were, and can put them back in place. It copies no index.
type Copies struct {
	tables []tableCopy
	values []lua.LValue // for each table its array, and then its keys and values in turn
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
	r, first := open(t), len(c.values)
	c.tables, c.values = append(c.tables, tableCopy{r, *r}), append(c.values, r.Array...)
	for _, e := range r.Entries() {
		c.values = append(c.values, e.Key, e.Value)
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
		clear(r.Array[len(r.Array):cap(r.Array)])
		for position := range int(r.Capacity) {
			var e raw.Entry
			if position < int(r.Count) {
				e, values = raw.Entry{Key: values[0], Value: values[1]}, values[2:]
			}
			*r.Entry(position) = e
		}
		if r.Capacity > SmallEntries {
			listAll(r)
		}
	}
}
