package raw

import (
	"unsafe"

	lua "github.com/yuin/gopher-lua"
)

// Numbers are boxed in blocks. One live number pins its block, so blocks are small.
const blockNumbers = 8

// Boxer turns numbers into Lua values with one allocation for several.
type Boxer struct {
	block *[blockNumbers]float64
	left  uint
}

var smallNumbers = func() (numbers [256]lua.LValue) {
	for i := range numbers {
		numbers[i] = lua.LNumber(i)
	}
	return numbers
}()

// Int boxes an integer.
func (b *Boxer) Int(i int) lua.LValue {
	if uint(i) < uint(len(smallNumbers)) {
		return smallNumbers[i]
	}
	return b.Float(float64(i))
}

// Float boxes any number.
func (b *Boxer) Float(f float64) lua.LValue {
	if b.left == 0 {
		b.block, b.left = new([blockNumbers]float64), blockNumbers
	}
	b.left--
	box, value := &b.block[b.left%blockNumbers], smallNumbers[0]
	*box, (*boxed[float64])(unsafe.Pointer(&value)).value = f, box
	return value
}
