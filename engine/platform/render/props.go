//go:build cgo

package render

import (
	"math"
	"slices"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/view/mesh"
	"emberbox/engine/view/scene"
)

// fixtureDistance is the least range, in metres, of solid model blocks and of what is attached to blocks.
const fixtureDistance = 64

// props is the blocks near the camera that have a model, a light or an emitter.
type props struct {
	places  table // two rows for each copy: its feet and size, then its turn, brightness and sky light
	rows    []mgl32.Vec4
	groups  []propGroup // by BlockID
	lights  []scene.Light
	sources []scene.Source
}

// propGroup is the copies of one block's model, drawn in one call.
type propGroup struct {
	block    *defs.Block
	def      *defs.Model
	mesh     *model
	scale    float64 // metres a voxel
	radius   float64 // around its feet
	rows     []mgl32.Vec4
	firstRow int32
}

func (ps *props) gather(r *Renderer, f *frame) {
	ps.lights, ps.sources, ps.rows = ps.lights[:0], ps.sources[:0], ps.rows[:0]
	if f.Terrain == nil {
		ps.groups = nil
		return
	}
	blocks := r.terrain.palette.Blocks
	ps.groups = slices.Grow(ps.groups[:0], len(blocks))[:len(blocks)]
	for i, block := range blocks {
		ps.groups[i] = propGroup{block: block, def: f.Registry.Model(block.Model), rows: ps.groups[i].rows[:0]}
	}
	reach := max(f.quality.PlantDistance, fixtureDistance)
	for _, column := range r.terrain.inView() {
		if column.distance > reach {
			break
		}
		for _, chunk := range column.chunks {
			if chunk != nil {
				ps.gatherChunk(r, f, chunk.Props, column.shade, reach)
			}
		}
	}
	for i := range ps.groups {
		ps.groups[i].firstRow = int32(len(ps.rows))
		ps.rows = append(ps.rows, ps.groups[i].rows...)
	}
	if len(ps.rows) > 0 {
		fill(gl.TEXTURE_BUFFER, ps.places.buffer, ps.rows, gl.STREAM_DRAW)
	}
}

func (ps *props) gatherChunk(r *Renderer, f *frame, list []mesh.Prop, shade *mesh.Shade, reach float64) {
	for _, prop := range list {
		feet := prop.Cell.Center().Up(-0.5)
		distance := feet.Dist(f.eye)
		if int(prop.Block) >= len(ps.groups) || distance > reach {
			continue
		}
		group := &ps.groups[prop.Block]
		for i, attached := range group.block.Attachments {
			ps.attach(f.Registry, attached, feet.Add(attached.Offset), cellKey(prop.Cell)+uint64(i))
		}
		darkness, _ := shade.Cell(prop.Cell)
		switch {
		case group.def == nil || group.def.Missing:
		case group.built():
			group.addFixture(r, f, feet, skyShare(darkness), smoothstep(reach, reach*0.9, distance))
		case distance < f.quality.PlantDistance:
			group.addPlant(r, f, feet, skyShare(darkness), cellKey(prop.Cell), distance/f.quality.PlantDistance)
		}
	}
}

func (ps *props) attach(registry *defs.Registry, attached defs.Attachment, at geom.Vec3, key uint64) {
	if def := registry.Light(attached.Light); def != nil {
		ps.lights = append(ps.lights, scene.Light{Def: def, Position: at, Key: key})
	}
	if def := registry.Emitter(attached.Emitter); def != nil {
		ps.sources = append(ps.sources, scene.Source{Def: def, Position: at, Previous: at, Key: key})
	}
}

// withBlockSources is the scene with the emitters of nearby blocks added.
func (r *Renderer) withBlockSources(s *scene.Scene) *scene.Scene {
	if len(r.props.sources) == 0 {
		return s
	}
	joined := *s
	joined.Sources = append(r.props.sources, s.Sources...)
	return &joined
}

func (g *propGroup) load(r *Renderer) {
	if g.mesh != nil {
		return
	}
	g.mesh, g.scale = r.models.get(r.device, g.def), voxelSize(g.def)
	if g.block.Scale > 0 {
		g.scale *= g.block.Scale
	}
	low, high := g.mesh.Bounds.Min, g.mesh.Bounds.Max
	g.radius = geom.V(max(-low.X, high.X), max(-low.Y, high.Y), max(-low.Z, high.Z)).Len() * g.scale
}

// built blocks stand square and still. The others are plants.
func (g *propGroup) built() bool { return g.block.Solid || len(g.block.Attachments) > 0 }

func (g *propGroup) addFixture(r *Renderer, f *frame, feet geom.Vec3, sky, size float64) {
	g.load(r)
	casts := g.block.Solid && r.shadows.castsNear(f, geom.Box{Min: feet, Max: feet}.Grown(g.radius))
	if casts || !f.culling.Frustum || f.seesSphere(feet, g.radius) {
		g.rows = append(g.rows, vec4(feet.Sub(f.eye), g.scale*size), floats(1, 0, 1, sky))
	}
}

// addPlant varies a plant by its cell. Each shrinks away at a distance of its own, so a meadow thins out gradually.
func (g *propGroup) addPlant(r *Renderer, f *frame, feet geom.Vec3, sky float64, key uint64, remoteness float64) {
	g.load(r)
	random := func(n int) float64 { return float64(uint8(key>>(8*n))) / 255 }
	limit := 0.6 + 0.4*random(0)
	if remoteness >= limit || f.culling.Frustum && !f.seesSphere(feet, 1.4*g.radius+0.5) {
		return
	}
	size := (0.8 + 0.35*random(1)) * smoothstep(limit, limit-0.15, remoteness)
	feet = feet.Add(geom.V(random(2)-0.5, 0, random(3)-0.5).Scale(0.44))
	sin, cos := math.Sincos(2 * math.Pi * random(4))
	g.rows = append(g.rows, vec4(feet.Sub(f.eye), g.scale*size), floats(cos, sin, 0.9+0.25*random(5), sky))
}

func (r *Renderer) drawProps(f *frame) {
	if len(r.props.rows) == 0 {
		return
	}
	r.props.places.bind()
	p := r.useLit(f, "prop", 0, f.allLights())
	for i := range r.props.groups {
		if g := &r.props.groups[i]; len(g.rows) > 0 {
			p.setBool("plant", !g.built())
			p.setVec4("tint", vec4(tintOf(g.block.Tint), g.block.Glow))
			p.setInt("firstRow", g.firstRow)
			r.drawModel(g.mesh, int(f.Time*g.def.FrameRate), len(g.rows)/2)
		}
	}
}

func (r *Renderer) drawPropShadows(projection mgl32.Mat4) {
	r.props.places.bind()
	for i := range r.props.groups {
		if g := &r.props.groups[i]; len(g.rows) > 0 && g.block.Solid {
			p := r.use("prop", depthOnly)
			p.setMatrix("projection", projection)
			p.setBool("plant", false)
			p.setInt("firstRow", g.firstRow)
			r.drawModel(g.mesh, 0, len(g.rows)/2)
		}
	}
}
