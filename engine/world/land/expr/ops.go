// Package expr compiles the land's expressions to flat programs, and runs those over batches of points.
//
// No result is ever infinite or not a number: dividing by zero gives 0, and so does the root of a negative.
package expr

import (
	"math"

	"emberbox/engine/world/land/noise"
)

// The terms that have no operands, besides the Variables.
const (
	Number = "number"
	Noise  = "noise"
)

// At moves the place at which its fourth operand is read to its first three.
const At = "at"

// Variables are the terms that stand for the place, and for the numbers of its terrain.
var Variables = []string{"x", "y", "z", "ground", "sea_level", "snow_line", "hill_height", "mountain_height"}

// MaxValue bounds every number in an expression, and every product and quotient.
const MaxValue = 1e12

// MaxPower is the highest exponent.
const MaxPower = 16

type opcode uint8

const (
	opConstant opcode = iota
	opX
	opY
	opZ
	opGround
	opNoise
	opAdd
	opSub
	opMul
	opDiv
	opMod
	opPow
	opAbs
	opFloor
	opSqrt
	opSin
	opMin
	opMax
	opAbove
	opClamp
	opSmoothstep
	opMix
)

type operation struct {
	code     opcode
	operands int
}

var operations = map[string]operation{
	"add": {opAdd, 2}, "sub": {opSub, 2}, "mul": {opMul, 2}, "div": {opDiv, 2}, "mod": {opMod, 2}, "pow": {opPow, 2},
	"abs": {opAbs, 1}, "floor": {opFloor, 1}, "sqrt": {opSqrt, 1}, "sin": {opSin, 1},
	"min": {opMin, 2}, "max": {opMax, 2}, "above": {opAbove, 2},
	"clamp": {opClamp, 3}, "smoothstep": {opSmoothstep, 3}, "mix": {opMix, 3}, At: {operands: 4},
}

// Operands gives how many an operation takes, or 0 for a name that is none.
func Operands(op string) int { return operations[op].operands }

// Bounded brings any number within ±MaxValue, and makes 0 of one that is not a number.
func Bounded(x float64) float64 {
	switch {
	case x >= -MaxValue && x <= MaxValue:
		return x
	case math.IsNaN(x):
		return 0
	}
	return math.Copysign(MaxValue, x)
}

func divide(a, b float64) float64 {
	if b == 0 {
		return 0
	}
	return Bounded(a / b)
}

// power multiplies, because math.Pow differs between processors.
func power(x, exponent float64) float64 {
	result := 1.0
	for range int(exponent) {
		result = Bounded(float64(result * x))
	}
	return result
}

// sine is within 0.001 of math.Sin, which differs between processors.
func sine(radians float64) float64 {
	turns := radians / (2 * math.Pi)
	t := float64(2 * (turns - math.Floor(turns+0.5))) // -1..1
	parabola := float64(4 * t * (1 - math.Abs(t)))
	return noise.Lerp(parabola, float64(parabola*math.Abs(parabola)), 0.224)
}

func above(a, b float64) float64 {
	if a > b {
		return 1
	}
	return 0
}

func smoothstep(x, from, to float64) float64 {
	if from == to {
		return above(x, from)
	}
	return noise.Ease(from, to, x)
}

// apply does one operation of arithmetic for a batch.
func (op opcode) apply(out, a, b, c []float64) {
	a, b, c = a[:len(out)], b[:len(out)], c[:len(out)]
	switch op {
	case opAdd:
		for i := range out {
			out[i] = a[i] + b[i]
		}
	case opSub:
		for i := range out {
			out[i] = a[i] - b[i]
		}
	case opMul:
		for i := range out {
			out[i] = Bounded(float64(a[i] * b[i]))
		}
	case opAbs:
		for i := range out {
			out[i] = math.Abs(a[i])
		}
	case opMin:
		for i := range out {
			out[i] = min(a[i], b[i])
		}
	case opMax:
		for i := range out {
			out[i] = max(a[i], b[i])
		}
	default:
		for i := range out {
			out[i] = op.applyRare(a[i], b[i], c[i])
		}
	}
}

func (op opcode) applyRare(a, b, c float64) float64 {
	switch op {
	case opDiv:
		return divide(a, b)
	case opMod:
		if b == 0 {
			return 0
		}
		return Bounded(a - float64(b*math.Floor(divide(a, b))))
	case opPow:
		return power(a, b)
	case opFloor:
		return math.Floor(a)
	case opSqrt:
		return math.Sqrt(max(a, 0))
	case opSin:
		return sine(a)
	case opAbove:
		return above(a, b)
	case opClamp:
		return min(max(a, b), c)
	case opSmoothstep:
		return smoothstep(a, b, c)
	default:
		return Bounded(noise.Lerp(b, c, a))
	}
}
