package voxel

import (
	"hash/fnv"
	"math"
)

// Every machine must grow the same land from a seed, because only edits are sent and saved. Products are therefore
// wrapped in float64(), which forbids the compiler to fuse them with an addition.

func mix(seed uint64, x, z int32) uint64 {
	h := seed ^ uint64(uint32(x))*0x9e3779b97f4a7c15 ^ uint64(uint32(z))*0xc2b2ae3d27d4eb4f
	h = (h ^ h>>30) * 0xbf58476d1ce4e5b9
	h = (h ^ h>>27) * 0x94d049bb133111eb
	return h ^ h>>31
}

// salted gives each named use of the seed its own stream, so that adding a tree does not move the others.
func salted(seed uint64, name string) uint64 {
	hash := fnv.New64a()
	hash.Write([]byte(name))
	return mix(seed^hash.Sum64(), 1, 1)
}

// chance is even over 0..1.
func chance(seed uint64, x, z int32) float64 { return float64(mix(seed, x, z)>>11) / (1 << 53) }

func lerp(a, b, t float64) float64 { return a + float64((b-a)*t) }

// ease goes smoothly from 0 at x = low to 1 at x = high.
func ease(low, high, x float64) float64 {
	t := min(max((x-low)/(high-low), 0), 1)
	return float64(t * t * (3 - float64(2*t)))
}

var slopes = [8][2]float64{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {.7, .7}, {-.7, .7}, {.7, -.7}, {-.7, -.7}}

// noise is smooth, within about ±1, with features one unit apart.
func noise(seed uint64, x, z float64) float64 {
	x0, z0 := math.Floor(x), math.Floor(z)
	corner := func(i, j float64) float64 {
		slope := slopes[mix(seed, int32(x0+i), int32(z0+j))&7]
		return float64(slope[0]*(x-x0-i)) + float64(slope[1]*(z-z0-j))
	}
	u, v := ease(0, 1, x-x0), ease(0, 1, z-z0)
	return float64(1.6 * lerp(lerp(corner(0, 0), corner(1, 0), u), lerp(corner(0, 1), corner(1, 1), u), v))
}

// fractal adds ever finer and fainter noise to features of the given size.
func fractal(seed uint64, x, z, size float64, octaves int) float64 {
	sum, weight := 0.0, 0.7
	for octave := range octaves {
		sum += float64(weight * noise(seed+uint64(octave), x/size+0.37, z/size+0.71))
		size, weight = size/2.1, float64(weight*0.42)
	}
	return sum
}

// patchiness is 0 between patches of the given size, and 1 inside them.
func patchiness(seed uint64, x, z int32, size float64) float64 {
	if size == 0 {
		return 1
	}
	return ease(-0.1, 0.3, noise(seed+1, float64(x)/size, float64(z)/size))
}
