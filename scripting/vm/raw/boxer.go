package raw

import (
	"math"
	"unsafe"

	lua "github.com/yuin/gopher-lua"
)

// Numbers are boxed in blocks. One live number pins its block, so blocks are small.
const blockNumbers = 16

// Boxer turns numbers into Lua values with one allocation for several.
type Boxer struct {
	block *[blockNumbers]float64
	left  uint
}

// smallNumbers are the boxes of the whole numbers that counters and indices mostly are.
var smallNumbers [1 << 14]float64

func init() {
	for i := range smallNumbers {
		smallNumbers[i] = float64(i)
	}
}

// InBox gives a number that is whatever the box holds, for as long as it does.
func InBox(box *float64) lua.LValue {
	var value lua.LValue = lua.LNumber(0)
	(*boxed[float64])(unsafe.Pointer(&value)).value = box
	return value
}

// SmallBox gives nil unless a number is a small, whole one.
func SmallBox(f float64) *float64 {
	if i := int(f); uint(i) < uint(len(smallNumbers)) && math.Float64bits(float64(i)) == math.Float64bits(f) {
		return &smallNumbers[i]
	}
	return nil
}

// IsEmpty reports whether Take has to wait for Refill.
func (b *Boxer) IsEmpty() bool { return b.left == 0 }

// Refill makes sure that there is a box to Take.
func (b *Boxer) Refill() {
	if b.IsEmpty() {
		b.block, b.left = new([blockNumbers]float64), blockNumbers
	}
}

// Take gives a box of its own to a number.
func (b *Boxer) Take(f float64) *float64 {
	b.left--
	box := &b.block[b.left%blockNumbers]
	*box = f
	return box
}

// Int boxes an integer.
func (b *Boxer) Int(i int) lua.LValue {
	if uint(i) < uint(len(smallNumbers)) {
		return InBox(&smallNumbers[i])
	}
	return b.Float(float64(i))
}

// Float boxes any number.
func (b *Boxer) Float(f float64) lua.LValue {
	box := SmallBox(f)
	if box == nil {
		b.Refill()
		box = b.Take(f)
	}
	return InBox(box)
}
