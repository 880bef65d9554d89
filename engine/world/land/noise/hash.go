// Package noise makes the randomness that land grows from.
//
// Every machine must grow the same land from a seed, because only edits are sent and saved. Here and in the packages
// around it, products are therefore wrapped in float64(), which forbids the compiler to fuse them with an addition,
// and nothing of package math is used that may round differently from one processor to the next.
package noise

import "hash/fnv"

const (
	strideX = 0x9e3779b97f4a7c15
	strideY = 0xd6e8feb86659fd93
	strideZ = 0xc2b2ae3d27d4eb4f
)

func scramble(h uint64) uint64 {
	h = (h ^ h>>30) * 0xbf58476d1ce4e5b9
	h = (h ^ h>>27) * 0x94d049bb133111eb
	return h ^ h>>31
}

// Hash gives random bits for a column.
func Hash(seed uint64, x, z int32) uint64 {
	return scramble(seed ^ uint64(uint32(x))*strideX ^ uint64(uint32(z))*strideZ)
}

// AtHeight gives each height a seed of its own.
func AtHeight(seed uint64, y int32) uint64 { return scramble(seed + uint64(uint32(y))*strideY) }

// Salted gives each named use of the seed its own stream, so that adding a tree does not move the others.
func Salted(seed uint64, name string) uint64 {
	hash := fnv.New64a()
	hash.Write([]byte(name))
	return Hash(seed^hash.Sum64(), 1, 1)
}

// Chance is even over 0..1.
func Chance(seed uint64, x, z int32) float64 { return unit(Hash(seed, x, z)) }

func unit(bits uint64) float64 { return float64(float64(int64(bits>>11)) / (1 << 53)) }

// Stream is a sequence of random numbers that follows from its first value.
type Stream uint64

// Next gives 64 random bits.
func (s *Stream) Next() uint64 {
	*s += strideX
	return scramble(uint64(*s))
}

// Below gives a whole number from 0 up to but not including n.
func (s *Stream) Below(n int) int { return int(s.Next() >> 32 * uint64(n) >> 32) }

// Round goes up or down at random, so that the mean is x, which must not be negative.
func (s *Stream) Round(x float64) int { return int(x + unit(s.Next())) }

// Lerp goes from a at t = 0 to b at t = 1.
func Lerp(a, b, t float64) float64 { return a + float64((b-a)*t) }

// Ease goes smoothly from 0 at x = low to 1 at x = high.
func Ease(low, high, x float64) float64 { return smooth(min(max((x-low)/(high-low), 0), 1)) }

func smooth(t float64) float64 { return float64(t * t * (3 - float64(2*t))) }
