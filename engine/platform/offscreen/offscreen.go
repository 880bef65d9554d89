// Package offscreen takes pictures of scenes without showing a window.
package offscreen

import (
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"io"
	"maps"
	"slices"

	"emberbox/engine/core/settings"
	"emberbox/engine/view/scene"
)

// FrameRate is that of an animated picture.
const FrameRate = 20

// Request describes one picture, or a run of them.
type Request struct {
	Width, Height int
	Graphics      settings.Graphics
	Pass          string // after which to stop drawing; "" for none
	Start         float64
	Frames        int
	// Scene is asked for rising times, from 0.
	Scene func(seconds float64) *scene.Scene
	// Overlay is drawn over every frame. It may be nil.
	Overlay *scene.Overlay
	// Warn hears of what the graphics driver could not draw.
	Warn func(message string)
}

// Write encodes one frame as PNG, or any number as GIF.
func Write(out io.Writer, frames []*image.RGBA, animated bool) error {
	if !animated {
		return png.Encode(out, frames[0])
	}
	palette, indexOf := commonColors(frames)
	var animation gif.GIF
	for _, frame := range frames {
		paletted := image.NewPaletted(frame.Bounds(), palette)
		for i := range paletted.Pix {
			paletted.Pix[i] = indexOf(frame.Pix[4*i:])
		}
		animation.Image, animation.Delay = append(animation.Image, paletted), append(animation.Delay, 100/FrameRate)
	}
	return gif.EncodeAll(out, &animation)
}

// commonColors makes one palette for all frames by cutting their colours in half along the widest channel, again and
// again. Voxel art has few colours, so it needs no dithering.
func commonColors(frames []*image.RGBA) (color.Palette, func(pixel []uint8) uint8) {
	type shade [3]uint8
	coarse := func(pixel []uint8) shade { return shade{pixel[0] &^ 3, pixel[1] &^ 3, pixel[2] &^ 3} }
	indexes := map[shade]uint8{}
	for _, frame := range frames {
		for i := 0; i < len(frame.Pix); i += 4 {
			indexes[coarse(frame.Pix[i:])] = 0
		}
	}
	widest := func(group []shade) (channel, width int) {
		for c := range 3 {
			low, high := 255, 0
			for _, s := range group {
				low, high = min(low, int(s[c])), max(high, int(s[c]))
			}
			if high-low > width {
				channel, width = c, high-low
			}
		}
		return channel, width
	}
	groups := [][]shade{slices.SortedFunc(maps.Keys(indexes), func(a, b shade) int { return slices.Compare(a[:], b[:]) })}
	for len(groups) < 256 {
		best, bestChannel, bestWidth := 0, 0, 0
		for i, group := range groups {
			if channel, width := widest(group); width > bestWidth {
				best, bestChannel, bestWidth = i, channel, width
			}
		}
		if bestWidth == 0 {
			break
		}
		group := groups[best]
		slices.SortStableFunc(group, func(a, b shade) int { return int(a[bestChannel]) - int(b[bestChannel]) })
		groups[best], groups = group[:len(group)/2], append(groups, group[len(group)/2:])
	}
	var palette color.Palette
	for i, group := range groups {
		var r, g, b int
		for _, s := range group {
			r, g, b, indexes[s] = r+int(s[0]), g+int(s[1]), b+int(s[2]), uint8(i)
		}
		palette = append(palette, color.RGBA{R: uint8(r/len(group) + 2), G: uint8(g/len(group) + 2), B: uint8(b/len(group) + 2), A: 255})
	}
	return palette, func(pixel []uint8) uint8 { return indexes[coarse(pixel)] }
}
