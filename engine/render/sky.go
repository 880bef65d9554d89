//go:build cgo

package render

import (
	"math"
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"

	"emberbox/engine/defs"
	"emberbox/engine/geom"
	"emberbox/engine/mesh"
	"emberbox/engine/voxel"
)

// The distant land is sampled anew each time the camera has moved this far.
const horizonStride = 4 * mesh.HorizonStep

var horizonLayout = []attribute{
	{3, gl.FLOAT, unsafe.Offsetof(mesh.HorizonVertex{}.Position), false},
	{3, gl.FLOAT, unsafe.Offsetof(mesh.HorizonVertex{}.Normal), false},
	{1, gl.FLOAT, unsafe.Offsetof(mesh.HorizonVertex{}.Depth), false},
	{4, gl.UNSIGNED_BYTE, unsafe.Offsetof(mesh.HorizonVertex{}.Color), false},
}

// horizon is the coarse land beyond the view distance.
type horizon struct {
	geometry
	indices    uint32
	indexCount int
	madeOf     horizonSource
}

type horizonSource struct {
	generator *voxel.Generator
	registry  *defs.Registry
	center    geom.Vec3
}

func (h *horizon) free(d *device) {
	h.geometry.free(d)
	d.free(gl.DeleteBuffers, &h.indices)
}

func (h *horizon) follow(d *device, f *frame) {
	snap := func(x float64) float64 { return math.Round(x/horizonStride) * horizonStride }
	source := horizonSource{f.Terrain.Generator(), f.Registry, geom.V(snap(f.eye.X), 0, snap(f.eye.Z))}
	if source == h.madeOf {
		return
	}
	h.free(d)
	h.madeOf = source
	vertices := mesh.Horizon(f.Terrain, f.Registry, int32(source.center.X), int32(source.center.Z))
	if vertices == nil {
		return
	}
	const row, middle = mesh.HorizonCells + 1, mesh.HorizonCells / 2
	var indices []uint16
	for cell := range mesh.HorizonCells * mesh.HorizonCells {
		x, z := cell%mesh.HorizonCells, cell/mesh.HorizonCells
		if v := uint16(x + z*row); (x-middle)*(x-middle)+(z-middle)*(z-middle) <= middle*middle {
			indices = append(indices, v, v+row, v+row+1, v, v+row+1, v+1)
		}
	}
	h.geometry = newGeometry(d, horizonLayout, vertices)
	h.indices, h.indexCount = d.create(gl.GenBuffers), len(indices)
	fill(gl.ELEMENT_ARRAY_BUFFER, h.indices, indices, gl.STATIC_DRAW)
}

// drawSky fills whatever the terrain left bare.
func (r *Renderer) drawSky(f *frame) {
	gl.DepthRange(worldDepthTo, 1)
	if f.Terrain != nil && f.world&underwater == 0 {
		r.drawHorizon(f)
	}
	gl.DepthMask(false)
	if f.Terrain == nil {
		center, radius := subject(f.Scene)
		r.useLit(f, "studio", 0, f.allLights()).setVec4("stage", vec4(center.Flat().Sub(f.eye), radius))
	} else {
		r.use("sky", f.world&underwater|atNight.when(f.air.night > 0))
	}
	r.drawScreen()
}

func (r *Renderer) drawHorizon(f *frame) {
	h := &r.horizon
	if h.follow(r.device, f); h.array == 0 {
		return
	}
	p := r.use("horizon", 0)
	p.setMatrix("projection", f.projection(8))
	p.setVec3("origin", h.madeOf.center.Sub(f.eye))
	p.setVec3("patternOrigin", wrapped(h.madeOf.center))
	p.setVec3("seaColor", linear(f.Registry.Blocks[f.Registry.BlockIDs[f.Registry.World.Terrain.Water]].Color))
	p.setFloat("reach", mesh.HorizonCells/2*mesh.HorizonStep-horizonStride)
	gl.BindVertexArray(h.array)
	gl.DrawElements(gl.TRIANGLES, int32(h.indexCount), gl.UNSIGNED_SHORT, nil)
	r.count(h.indexCount / 3)
}
