package vm

import (
	"fmt"
	"math"
	"math/bits"
	"strings"
)

// bitLibrary is LuaJIT's, whose results are signed 32-bit numbers.
var bitLibrary = []libraryFunction{
	bitShift("arshift", func(x uint32, by int) uint32 { return uint32(int32(x) >> by) }),
	bitFold("band", func(a, b uint32) uint32 { return a & b }),
	define("bnot", func(t *thread) int { return t.giveBits(^t.checkBits(1)) }),
	bitFold("bor", func(a, b uint32) uint32 { return a | b }),
	define("bswap", func(t *thread) int { return t.giveBits(bits.ReverseBytes32(t.checkBits(1))) }),
	bitFold("bxor", func(a, b uint32) uint32 { return a ^ b }),
	bitShift("lshift", func(x uint32, by int) uint32 { return x << by }),
	bitShift("rol", bits.RotateLeft32),
	bitShift("ror", func(x uint32, by int) uint32 { return bits.RotateLeft32(x, -by) }),
	bitShift("rshift", func(x uint32, by int) uint32 { return x >> by }),
	define("tobit", func(t *thread) int { return t.giveBits(t.checkBits(1)) }),
	define("tohex", bitToHex),
}

// checkBits adds a number that leaves the rounded argument in the sum's lowest bits, as LuaJIT does.
func (t *thread) checkBits(n int) uint32 {
	return uint32(math.Float64bits(t.checkNumber(n) + (1<<52 + 1<<51)))
}

func (t *thread) giveBits(x uint32) int { return t.giveInt(int(int32(x))) }

func bitFold(name string, combine func(a, b uint32) uint32) libraryFunction {
	return define(name, func(t *thread) int {
		result := t.checkBits(1)
		t.vm.charge(t.argCount() / 2)
		for n := 2; n <= t.argCount(); n++ {
			result = combine(result, t.checkBits(n))
		}
		return t.giveBits(result)
	})
}

func bitShift(name string, shift func(x uint32, by int) uint32) libraryFunction {
	return define(name, func(t *thread) int { return t.giveBits(shift(t.checkBits(1), int(t.checkBits(2)%32))) })
}

func bitToHex(t *thread) int {
	t.vm.charge(formatCost)
	text, digits := fmt.Sprintf("%08x", t.checkBits(1)), t.optionalInt(2, 8)
	if digits < 0 {
		text, digits = strings.ToUpper(text), -digits
	}
	return t.giveString(text[8-min(digits, 8):])
}
