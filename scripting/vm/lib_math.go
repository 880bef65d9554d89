package vm

import (
	"math"
	"math/bits"
)

const radiansPerDegree = math.Pi / 180

var mathLibrary = []libraryFunction{
	unary("abs", math.Abs),
	unary("acos", math.Acos),
	unary("asin", math.Asin),
	unary("atan", math.Atan),
	binary("atan2", math.Atan2),
	unary("ceil", math.Ceil),
	unary("cos", math.Cos),
	unary("cosh", math.Cosh),
	unary("deg", func(x float64) float64 { return x / radiansPerDegree }),
	unary("exp", math.Exp),
	unary("floor", math.Floor),
	define("fmod", mathRemainder),
	define("frexp", mathFrexp),
	binary("ldexp", func(x, exponent float64) float64 { return math.Ldexp(x, truncateToInt(exponent)) }),
	unary("log", math.Log),
	unary("log10", log10),
	extreme("max", func(x, best float64) bool { return x > best }),
	extreme("min", func(x, best float64) bool { return x < best }),
	define("mod", mathRemainder),
	define("modf", mathModf),
	binary("pow", math.Pow),
	unary("rad", func(x float64) float64 { return x * radiansPerDegree }),
	define("random", mathRandom),
	define("randomseed", mathRandomSeed),
	unary("sin", math.Sin),
	unary("sinh", math.Sinh),
	unary("sqrt", math.Sqrt),
	unary("tan", math.Tan),
	unary("tanh", math.Tanh),
}

func unary(name string, f func(float64) float64) libraryFunction {
	return define(name, func(t *thread) int { return t.giveNumber(f(t.checkNumber(1))) })
}

func binary(name string, f func(x, y float64) float64) libraryFunction {
	return define(name, func(t *thread) int {
		t.vm.charge(callCost)
		return t.giveNumber(f(t.checkNumber(1), t.checkNumber(2)))
	})
}

func extreme(name string, beats func(x, best float64) bool) libraryFunction {
	return define(name, func(t *thread) int {
		best := t.checkNumber(1)
		for n := 2; n <= t.argCount(); n++ {
			if x := t.checkNumber(n); beats(x, best) {
				best = x
			}
		}
		return t.giveNumber(best)
	})
}

// log10 is exact for powers of ten, so that counting digits works. Go's makes 1000 a little under 3.
func log10(x float64) float64 {
	result := math.Log10(x)
	if whole := math.Round(result); math.Abs(whole) <= 308 && math.Pow10(int(whole)) == x {
		return whole
	}
	return result
}

func mathRemainder(t *thread) int {
	x, y := t.checkNumber(1), t.checkNumber(2)
	_, above := math.Frexp(x)
	_, below := math.Frexp(y)
	t.vm.charge(max(above-below, 0)) // Go subtracts once for each bit of the quotient
	return t.giveNumber(math.Mod(x, y))
}

func mathFrexp(t *thread) int {
	fraction, exponent := math.Frexp(t.checkNumber(1))
	return t.giveNumber(fraction) + t.giveInt(exponent)
}

func mathModf(t *thread) int {
	whole, fraction := math.Modf(t.checkNumber(1))
	if math.IsInf(whole, 0) {
		fraction = math.Copysign(0, whole)
	}
	return t.giveNumber(whole) + t.giveNumber(fraction)
}

func mathRandom(t *thread) int {
	draw, low, count := t.vm.random.Uint64(), 1, t.argCount()
	switch count {
	case 0:
		return t.giveNumber(float64(draw>>11) / (1 << 53))
	case 1:
	case 2:
		low = t.checkInt(1)
	default:
		t.fail("wrong number of arguments")
	}
	high := t.checkInt(count)
	if low > high {
		t.badArgument(count, "interval is empty")
	}
	offset, _ := bits.Mul64(draw, uint64(high-low+1))
	return t.giveInt(low + int(offset))
}

func mathRandomSeed(t *thread) int {
	t.vm.random.Seed(uint64(t.checkInt(1)), 0)
	t.vm.reseeded = true
	return 0
}
