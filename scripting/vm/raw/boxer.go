package raw

import (
	"unsafe"

	lua "github.com/yuin/gopher-lua"
)

// Numbers are boxed in blocks. One live number pins its block, so blocks are small.
const blockNumbers = 8

// Boxer turns numbers into Lua values with one allocation for several.
type Boxer struct{ block []float64 }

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
	if len(b.block) == 0 {
		b.block = make([]float64, blockNumbers)
	}
	b.block[0] = f
	value := smallNumbers[0]
	(*boxed[float64])(unsafe.Pointer(&value)).value = &b.block[0]
	b.block = b.block[1:]
	return value
}
