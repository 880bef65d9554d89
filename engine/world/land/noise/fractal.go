package noise

import "math"

// Fractal is gradient noise in octaves, each about half the size of the last. It stays within about ±1.
type Fractal struct {
	Seed         uint64
	Size         float64 // from one feature to the next
	VerticalSize float64 // 0 is the same at every height
	Octaves      int
	Roughness    float64 // of each octave beside the last
}

// lacunarity is not quite 2, so that the octaves' grids never line up.
const lacunarity = 2.07

// Fill samples the noise at many points, whose coordinates must be within ±1e12. y is read only if it has a VerticalSize.
func (f *Fractal) Fill(out, x, y, z []float64) {
	clear(out)
	x, z = x[:len(out)], z[:len(out)]
	total, weight := 0.0, 1.0
	for range f.Octaves {
		total, weight = total+float64(weight*weight), float64(weight*f.Roughness)
	}
	weight = 1 / math.Sqrt(total) // so that the spread is the same for any number of octaves
	random, frequency := Stream(f.Seed), 1.0
	for range f.Octaves {
		// Gradient noise is 0 on its grid, which would otherwise pass through the origin on every seed.
		seed, shiftX, shiftY, shiftZ := random.Next(), unit(random.Next()), unit(random.Next()), unit(random.Next())
		across := frequency / f.Size
		if f.VerticalSize == 0 {
			for i := range out {
				out[i] += float64(weight * Plane(seed, float64(x[i]*across)+shiftX, float64(z[i]*across)+shiftZ))
			}
		} else {
			up := frequency / f.VerticalSize
			for i := range out {
				out[i] += float64(weight * space(seed, float64(x[i]*across)+shiftX, float64(y[i]*up)+shiftY, float64(z[i]*across)+shiftZ))
			}
		}
		weight, frequency = float64(weight*f.Roughness), float64(frequency*lacunarity)
	}
}

// None of the slopes lies along an axis, which would show as straight ridges.
var (
	planeSlopes = [16][2]float64{
		{.98, .2}, {.83, .56}, {.56, .83}, {.2, .98}, {-.2, .98}, {-.56, .83}, {-.83, .56}, {-.98, .2},
		{-.98, -.2}, {-.83, -.56}, {-.56, -.83}, {-.2, -.98}, {.2, -.98}, {.56, -.83}, {.83, -.56}, {.98, -.2},
	}
	spaceSlopes = [16][4]float64{
		{.8, .5, .33}, {-.8, -.5, -.33}, {.33, .8, -.5}, {-.33, -.8, .5}, {-.5, .33, .8}, {.5, -.33, -.8}, {.8, -.33, .5}, {-.8, .33, -.5},
		{.5, .8, .33}, {-.5, -.8, -.33}, {.33, -.5, .8}, {-.33, .5, -.8}, {.7, -.7, -.14}, {-.7, .7, .14}, {.14, .6, .79}, {-.14, -.6, -.79},
	}
)

func slopeIndex(h uint64) uint64 { return (h ^ h>>29) * 0xbf58476d1ce4e5b9 >> 60 }

// Plane is one octave in two dimensions, with features one unit apart.
func Plane(seed uint64, x, z float64) float64 {
	x0, z0 := math.Floor(x), math.Floor(z)
	dx, dz, h := x-x0, z-z0, seed+uint64(int64(x0))*strideX+uint64(int64(z0))*strideZ
	corner := func(h uint64, dx, dz float64) float64 {
		slope := &planeSlopes[slopeIndex(h)]
		return float64(slope[0]*dx) + float64(slope[1]*dz)
	}
	u := smooth(dx)
	near := Lerp(corner(h, dx, dz), corner(h+strideX, dx-1, dz), u)
	h += strideZ
	far := Lerp(corner(h, dx, dz-1), corner(h+strideX, dx-1, dz-1), u)
	return float64(1.7 * Lerp(near, far, smooth(dz)))
}

func space(seed uint64, x, y, z float64) float64 {
	x0, y0, z0 := math.Floor(x), math.Floor(y), math.Floor(z)
	dx, dy, dz := x-x0, y-y0, z-z0
	h := seed + uint64(int64(x0))*strideX + uint64(int64(y0))*strideY + uint64(int64(z0))*strideZ
	corner := func(h uint64, dx, dy, dz float64) float64 {
		slope := &spaceSlopes[slopeIndex(h)]
		return float64(slope[0]*dx) + float64(slope[1]*dy) + float64(slope[2]*dz)
	}
	u, w := smooth(dx), smooth(dz)
	var levels [2]float64
	for i := range levels {
		far := h + strideZ
		levels[i] = Lerp(
			Lerp(corner(h, dx, dy, dz), corner(h+strideX, dx-1, dy, dz), u),
			Lerp(corner(far, dx, dy, dz-1), corner(far+strideX, dx-1, dy, dz-1), u), w)
		h, dy = h+strideY, dy-1
	}
	return float64(2.2 * Lerp(levels[0], levels[1], smooth(y-y0)))
}
