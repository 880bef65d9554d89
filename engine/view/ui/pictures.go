package ui

import (
	"hash/fnv"
	"maps"
	"math"
	"math/rand/v2"

	"emberbox/engine/core/defs"
	"emberbox/engine/view/ui/canvas"
	"emberbox/engine/view/ui/widget"
)

const mostPictures, mostPicturesLoading = 48, 4

// pictures loads those of the rows in view, a few at a time, so that scrolling far costs nothing.
type pictures struct {
	known          map[string]*picture
	loading, asked int
}

type picture struct {
	image     *defs.Image
	lastAsked int
}

// get is nil until a picture has come, and if there is none. load runs on another goroutine.
func (p *pictures) get(u *UI, key string, load func() *defs.Image) *defs.Image {
	p.asked++
	if known := p.known[key]; known != nil {
		known.lastAsked = p.asked
		return known.image
	}
	if p.loading < mostPicturesLoading {
		coming := p.put(key, nil)
		p.loading++
		fetch(u, func() (*defs.Image, error) { return load(), nil }, func(image *defs.Image, _ error) {
			coming.image = image
			p.loading--
		})
	}
	return nil
}

func (p *pictures) put(key string, image *defs.Image) *picture {
	if p.known == nil {
		p.known = map[string]*picture{}
	} else if len(p.known) >= mostPictures {
		maps.DeleteFunc(p.known, func(_ string, old *picture) bool { return p.asked-old.lastAsked > mostPictures/2 })
	}
	p.known[key] = &picture{image, p.asked}
	return p.known[key]
}

// drawPicture covers an area with an image, or else with a stand-in that a name always gives the same.
func (u *UI) drawPicture(area canvas.Rect, image *defs.Image, name string, standIn func(*widget.Surface, canvas.Rect, *rand.Rand)) {
	s := &u.surface
	s.Clipped(area, func() {
		if !image.Drawable() {
			hash := fnv.New64a()
			hash.Write([]byte(name))
			standIn(s, area, rand.New(rand.NewPCG(hash.Sum64(), 0)))
			return
		}
		width, height := float64(image.Width), float64(image.Height)
		scale := max(area.W/width, area.H/height)
		s.Image(area.Centered(width*scale, height*scale), image, defs.Color{})
	})
	s.Stroke(area, 1, 1, widget.Rim)
}

// drawHills is a dusk over blocky land.
func drawHills(s *widget.Surface, area canvas.Rect, random *rand.Rand) {
	const columns, rows = 24, 14
	cell, hue := area.W/columns, 0.52+0.2*random.Float64()
	for row := range rows {
		share := float64(row) / rows
		s.Fill(canvas.R(area.X, area.Y+share*area.H, area.W, area.H/rows+1), 0, hsv(hue+0.5*share, 0.45, 0.35+0.6*share))
	}
	s.Fill(canvas.R(area.X+cell*float64(3+random.IntN(columns-8)), area.Y+2*cell, 2*cell, 2*cell), 0, hsv(0.12, 0.35, 1))
	for layer := range 3 {
		phase, depth := 7*random.Float64(), float64(layer)
		for column := range columns {
			x := float64(column)
			height := cell * math.Round(6-1.9*depth+1.3*math.Sin(x*0.33+phase)+0.7*math.Sin(x*0.8+2*phase))
			s.Fill(canvas.R(area.X+x*cell, area.Bottom()-height, cell, height), 0, hsv(0.5-0.09*depth, 0.3+0.12*depth, 0.45-0.09*depth))
		}
	}
}

// drawEmblem is a mirrored figure of blocks.
func drawEmblem(s *widget.Surface, area canvas.Rect, random *rand.Rand) {
	const side, bands = 5, 8
	hue, cell := random.Float64(), math.Floor(area.H*s.Scale/8)/s.Scale
	for band := range bands {
		share := float64(band) / bands
		s.Fill(canvas.R(area.X, area.Y+share*area.H, area.W, area.H/bands+1), 0, hsv(hue, 0.5, 0.36-0.16*share))
	}
	figure, cells := area.Centered(side*cell, side*cell), random.Uint32()
	for row := range side { // none is empty
		cells |= 1 << (3*row + random.IntN(3))
	}
	for _, layer := range []struct {
		shift float64
		color defs.Color
	}{{cell / 4, hsv(hue, 0.6, 0.13)}, {0, hsv(hue+0.05, 0.5, 0.92)}} {
		for i := range side * side {
			if x, y := i%side, i/side; cells>>(3*y+min(x, side-1-x))&1 != 0 {
				s.Fill(canvas.R(figure.X+float64(x)*cell+layer.shift, figure.Y+float64(y)*cell+layer.shift, cell, cell), 0, layer.color)
			}
		}
	}
}

// hsv takes a hue in turns.
func hsv(hue, saturation, value float64) defs.Color {
	channel := func(n float64) uint8 {
		k := math.Mod(n+6*hue, 6)
		return uint8(255 * value * (1 - saturation*max(0, min(k, 4-k, 1))))
	}
	return defs.Color{R: channel(5), G: channel(3), B: channel(1), A: 255}
}
