//go:build cgo

package render

import (
	"math"
	"slices"

	"github.com/go-gl/gl/v4.1-core/gl"

	"emberbox/engine/core/geom"
)

const (
	roofsPerMetre = 2 // shelter.glsl agrees
	roofSide      = roofsPerMetre * shelterSide
	// Once this many texels are painted, further furniture stops no rain.
	roofTexelBudget = 8 * roofSide * roofSide
	openSky         = -1e9
)

// roofs is the height of the highest furniture over each place in the shelter's cube.
type roofs struct {
	texture uint32
	corner  geom.Vec3
	boxes   []geom.Box
	heights []float32 // above the corner
}

func (rs *roofs) follow(d *device, boxes []geom.Box, corner geom.Vec3) {
	if rs.texture == 0 {
		rs.texture, rs.heights = d.newTexture(gl.TEXTURE_2D, gl.NEAREST, gl.CLAMP_TO_EDGE), make([]float32, roofSide*roofSide)
	} else if corner == rs.corner && slices.Equal(boxes, rs.boxes) {
		return
	}
	rs.corner, rs.boxes = corner, append(rs.boxes[:0], boxes...)
	rs.paint()
	bindTexture(unitRoofs, gl.TEXTURE_2D, rs.texture)
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.R32F, roofSide, roofSide, 0, gl.RED, gl.FLOAT, address(rs.heights))
}

func (rs *roofs) paint() {
	for i := range rs.heights {
		rs.heights[i] = openSky
	}
	texel := func(metres float64) int { return int(geom.Clamp(math.Round(metres*roofsPerMetre), 0, roofSide)) }
	budget := roofTexelBudget
	for _, box := range rs.boxes {
		box = box.Moved(rs.corner.Scale(-1))
		if budget < 0 || !box.Min.Finite() || !box.Max.Finite() {
			continue
		}
		for z := texel(box.Min.Z); z < texel(box.Max.Z); z++ {
			for x := texel(box.Min.X); x < texel(box.Max.X); x++ {
				rs.heights[z*roofSide+x] = max(rs.heights[z*roofSide+x], float32(box.Max.Y))
				budget--
			}
		}
	}
}
