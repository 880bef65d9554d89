//go:build cgo

package render

import (
	"math"
	"sync"

	"github.com/go-gl/gl/v4.1-core/gl"

	"emberbox/engine/core/geom"
)

const noiseSize = 256

// noisePixels tile. Red is clouds, green is their finer billows, and blue and alpha are the slopes of ripples.
var noisePixels = sync.OnceValue(func() []byte {
	pixels := make([]byte, 0, 4*noiseSize*noiseSize)
	for i := range noiseSize * noiseSize {
		x, y := float64(i%noiseSize)/noiseSize, float64(i/noiseSize)/noiseSize
		clouds := gradientNoise(x, y, 7) + 0.55*gradientNoise(x, y, 15) + 0.25*gradientNoise(x, y, 31)
		billows := 1.5*math.Abs(gradientNoise(x, y, 16)) + 0.8*math.Abs(gradientNoise(x, y, 37)) - 0.42
		for _, value := range [...]float64{0.7 * clouds, billows, gradientNoise(x, y, 19), gradientNoise(y, x, 23)} {
			pixels = append(pixels, uint8(255*geom.Clamp(0.5+value, 0, 1)))
		}
	}
	return pixels
})

// gradientNoise has a lattice of cells a side over 0..1, and stays within about ±0.6.
func gradientNoise(x, y float64, cells int) float64 {
	cellX, dx := math.Modf(x * float64(cells))
	cellY, dy := math.Modf(y * float64(cells))
	corner := func(cx, cy int) float64 {
		bits := cellKey(geom.C(int32((int(cellX)+cx)%cells), int32(cells), int32((int(cellY)+cy)%cells)))
		return (float64(int8(bits))*(dx-float64(cx)) + float64(int8(bits>>8))*(dy-float64(cy))) / 128
	}
	u, v := smoothstep(0, 1, dx), smoothstep(0, 1, dy)
	return (corner(0, 0)*(1-u)+corner(1, 0)*u)*(1-v) + (corner(0, 1)*(1-u)+corner(1, 1)*u)*v
}

func (d *device) newNoise() uint32 {
	texture := d.newTexture(gl.TEXTURE_2D, gl.LINEAR, gl.REPEAT)
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, noiseSize, noiseSize, 0, gl.RGBA, gl.UNSIGNED_BYTE, address(noisePixels()))
	return texture
}
