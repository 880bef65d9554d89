package vox

import (
	"math"
	"strconv"

	"emberbox/engine/core/defs"
)

// The clearest glass still shows.
const maxTransparency = 0.8

type material struct{ glow, transparency float64 }

// defaultColors is a colour cube without its black, then ramps of red, green, blue and grey.
func defaultColors() (colors [255]defs.Color) {
	const cube = 6*6*6 - 1
	for i := range cube {
		level := func(step int) uint8 { return uint8(255 - 51*(i/step%6)) }
		colors[i] = defs.Color{R: level(36), G: level(6), B: level(1), A: 255}
	}
	for i, level := range []uint8{0xee, 0xdd, 0xbb, 0xaa, 0x88, 0x77, 0x55, 0x44, 0x22, 0x11} {
		colors[cube+i] = defs.Color{R: level, A: 255}
		colors[cube+10+i] = defs.Color{G: level, A: 255}
		colors[cube+20+i] = defs.Color{B: level, A: 255}
		colors[cube+30+i] = defs.Color{R: level, G: level, B: level, A: 255}
	}
	return colors
}

// readColors ignores alpha, as the editor does: transparency comes from materials.
func (f *File) readColors(r *reader) {
	rgba := r.bytes(4 * len(f.colors))
	for i := range len(rgba) / 4 {
		f.colors[i] = defs.Color{R: rgba[4*i], G: rgba[4*i+1], B: rgba[4*i+2], A: 255}
	}
}

func (f *File) readMaterial(r *reader) {
	index, properties := r.int(), r.dict()
	// The editor has renamed these properties over the years.
	first := func(keys ...string) float64 {
		for _, key := range keys {
			if value, err := strconv.ParseFloat(properties[key], 64); err == nil {
				return value
			}
		}
		return 0
	}
	switch properties["_type"] {
	case "_emit":
		f.setMaterial(index, first("_emit", "_weight")*(1+first("_flux")), 0)
	case "_glass":
		f.setMaterial(index, 0, first("_trans", "_alpha", "_weight"))
	case "_blend":
		f.setMaterial(index, 0, first("_trans", "_alpha"))
	case "_media":
		f.setMaterial(index, 0, 0.5)
	}
}

func (f *File) readOldMaterial(r *reader) {
	const glass, emissive = 2, 3
	index, kind, weight := r.int(), r.int(), float64(math.Float32frombits(uint32(r.int())))
	switch kind {
	case glass:
		f.setMaterial(index, 0, weight)
	case emissive:
		f.setMaterial(index, weight, 0)
	}
}

func (f *File) setMaterial(index int32, glow, transparency float64) {
	upTo := func(limit, x float64) float64 {
		if x > 0 {
			return min(x, limit)
		}
		return 0 // NaN too
	}
	if index >= 1 && int(index) <= len(f.materials) {
		f.materials[index-1] = material{upTo(1, glow), upTo(maxTransparency, transparency)}
	}
}

func (f *File) palette() []defs.Swatch {
	palette := make([]defs.Swatch, len(f.colors))
	for i, color := range f.colors {
		color.A = uint8(math.Round(255 * (1 - f.materials[i].transparency)))
		palette[i] = defs.Swatch{Color: color, Glow: f.materials[i].glow}
	}
	return palette
}
