package picture

import (
	"math"

	"emberbox/engine/core/defs"
)

// blend is a weighted mean of colours, in which clear ones lend no hue.
type blend struct{ r, g, b, a, weight float32 }

func (m *blend) add(c defs.Color, weight float32) {
	a := float32(c.A) * weight
	m.r, m.g, m.b, m.a, m.weight = m.r+float32(c.R)*a, m.g+float32(c.G)*a, m.b+float32(c.B)*a, m.a+a, m.weight+weight
}

func (m *blend) color() defs.Color {
	if m.a == 0 {
		return defs.Color{}
	}
	round := func(x float32) uint8 { return uint8(min(x+0.5, 255)) }
	return defs.Color{R: round(m.r / m.a), G: round(m.g / m.a), B: round(m.b / m.a), A: round(m.a / m.weight)}
}

// Survey gives an image's colour from afar, which is opaque, and whether any of it is more clear than not. It reads
// every pixel of an image of up to 256 a side, and as many of a larger one.
func Survey(image *defs.Image) (mean defs.Color, holes bool) {
	const most = 256
	var sum blend
	stepX, stepY := (image.Width+most-1)/most, (image.Height+most-1)/most
	for y := 0; y < image.Height; y += stepY {
		for x := y / stepY % stepX; x < image.Width; x += stepX { // staggered, so that stripes do not fool it
			c := image.At(x, y)
			sum.add(c, 1)
			holes = holes || c.A < 128
		}
	}
	mean = sum.color()
	mean.A = 255
	return mean, holes
}

// Resized stretches an image to a size. A smooth one blends around its edges, as a tile that lies beside its copies.
func Resized(image *defs.Image, width, height int) *defs.Image {
	resized := &defs.Image{Width: width, Height: height, Pixels: make([]byte, 0, 4*width*height)}
	columns, rows := taps(image.Width, width, image.Smooth), taps(image.Height, height, image.Smooth)
	for _, row := range rows {
		for _, column := range columns {
			var sum blend
			for _, y := range row {
				for _, x := range column {
					sum.add(image.At(x.at, y.at), x.weight*y.weight)
				}
			}
			c := sum.color()
			resized.Pixels = append(resized.Pixels, c.R, c.G, c.B, c.A)
		}
	}
	return resized
}

type tap struct {
	at     int
	weight float32
}

// taps lists what each pixel along one axis is made of. There are never more than a few, however large the source.
func taps(from, to int, smooth bool) [][]tap {
	const most = 4
	all, step := make([][]tap, to), float64(from)/float64(to)
	for i := range all {
		if smooth && from < to {
			before, part := math.Modf((float64(i)+0.5)*step + 0.5)
			all[i] = []tap{{(int(before) + from - 1) % from, float32(1 - part)}, {int(before) % from, float32(part)}}
			continue
		}
		count := min(int(math.Ceil(step)), most)
		for n := range count {
			all[i] = append(all[i], tap{int((float64(i) + (float64(n)+0.5)/float64(count)) * step), 1})
		}
	}
	return all
}
