package noise

import "math"

var classicSlopes = [8][2]float64{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {.7, .7}, {-.7, .7}, {.7, -.7}, {-.7, -.7}}

// Classic is the noise of the terrain's own numbers. It is smooth, within about ±1, with features one unit apart.
func Classic(seed uint64, x, z float64) float64 {
	x0, z0 := math.Floor(x), math.Floor(z)
	i, j, dx, dz := int32(x0), int32(z0), x-x0, z-z0
	corner := func(i, j int32, dx, dz float64) float64 {
		slope := &classicSlopes[Hash(seed, i, j)&7]
		return float64(slope[0]*dx) + float64(slope[1]*dz)
	}
	u := smooth(dx)
	near := Lerp(corner(i, j, dx, dz), corner(i+1, j, dx-1, dz), u)
	far := Lerp(corner(i, j+1, dx, dz-1), corner(i+1, j+1, dx-1, dz-1), u)
	return float64(1.6 * Lerp(near, far, smooth(dz)))
}

// ClassicFractal adds ever finer and fainter noise to features of the given size.
func ClassicFractal(seed uint64, x, z, size float64, octaves int) float64 {
	sum, weight := 0.0, 0.7
	for octave := range octaves {
		sum += float64(weight * Classic(seed+uint64(octave), x/size+0.37, z/size+0.71))
		size, weight = size/2.1, float64(weight*0.42)
	}
	return sum
}

// Patchiness is 0 between patches of the given size, and 1 inside them.
func Patchiness(seed uint64, x, z int32, size float64) float64 {
	if size == 0 {
		return 1
	}
	return Ease(-0.1, 0.3, Classic(seed+1, float64(x)/size, float64(z)/size))
}
