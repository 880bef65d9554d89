//go:build cgo

package render

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"github.com/go-gl/gl/v4.1-core/gl"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/view/buried"
	"emberbox/engine/view/lighting"
	"emberbox/engine/view/mesh"
	"emberbox/engine/world/voxel"
)

const (
	columnHeight = (voxel.MaxY - voxel.MinY) / voxel.ChunkSize
	allLayers    = layerSet(1<<columnHeight - 1)

	// Columns are watched this far beyond the view, since an edit in one changes the mesh of its neighbour.
	watchMargin = 1.5 * voxel.ChunkSize
	keepMargin  = 2.5 * voxel.ChunkSize

	uploadBytesPerFrame = 2 << 20

	// Edits this near are meshed within the frame, if they touch few enough chunks, so that both sides of a
	// chunk's border change together.
	promptDistance = 48
	promptChunks   = 96
)

type layerSet uint32

func (s layerSet) has(layer int) bool { return s>>layer&1 != 0 }

func layerPos(x int32, layer int, z int32) voxel.ChunkPos {
	return voxel.ChunkPos{X: x, Y: int32(layer) + voxel.MinY/voxel.ChunkSize, Z: z}
}

func blockAt(world *voxel.World, p geom.Vec3) defs.BlockID {
	return world.Chunk(voxel.ChunkOf(p.Cell())).At(p.Cell())
}

// column is a stack of chunks from the bottom of the world to the top.
type column struct {
	x, z      int32
	distance  float64 // over the ground, from the eye to its nearest part
	chunks    [columnHeight]*chunk
	stale     layerSet
	postponed layerSet // to be meshed when the budget allows
	allowed   layerSet // by the budget
	meshing   layerSet
	bytes     [columnHeight]int // of each chunk's last mesh, even if that was let go
	shade     *mesh.Shade
	opacity   mesh.Digest
	lights    [columnHeight]*lighting.Field
	version   uint64 // of the world, when it was last sent to be meshed
	revision  int    // of the terrain, when more than its liquids last changed; 0 until it is meshed
	dropped   bool
}

// due is the layers that should be meshed now.
func (c *column) due() layerSet { return (c.stale | c.postponed) & c.allowed }

func (c *column) lightOn(pos voxel.ChunkPos) *lighting.Field {
	if layer := pos.Y - voxel.MinY/voxel.ChunkSize; layer >= 0 && layer < columnHeight {
		return c.lights[layer]
	}
	return nil
}

// chunk is an uploaded mesh. Its Vertices and Lights are let go.
type chunk struct {
	mesh.Chunk
	geometry
	lightBuffer uint32 // 0 if no block lights it
	origin      geom.Vec3
	box         geom.Box // around its faces, in the world
}

// terrain keeps the meshes around the camera true to the world.
type terrain struct {
	workers    *meshWorkers
	tools      meshTools
	world      *voxel.World
	visible    *buried.View
	registry   *defs.Registry
	palette    *voxel.Palette
	looks      []mesh.Look
	sources    *lighting.Sources
	images     blockImages
	keepHidden bool
	version    uint64
	revision   int // counts the changes of columns
	reach      float64
	cutoff     float64 // chunks this far from the eye, or further, are over budget
	eye        geom.Vec3
	center     [2]int32
	columns    map[[2]int32]*column
	nearest    []*column  // all columns, nearest first
	changed    []geom.Box // meshes replaced since the shadows last looked
}

func (t *terrain) close(d *device) {
	t.workers.stop()
	t.images.free(d)
	t.dropBeyond(d, -1)
}

func (t *terrain) update(d *device, f *frame) {
	t.follow(d, f)
	for budget := uploadBytesPerFrame; budget > 0; {
		job := t.workers.take(false)
		if job == nil {
			break
		}
		budget -= t.adopt(d, job)
	}
	t.keepWithin(d, f.budget.terrainBytes)
	t.meshNearEdits(d)
	t.dispatch()
}

func (t *terrain) settle(d *device, f *frame) {
	t.follow(d, f)
	t.keepWithin(d, f.budget.terrainBytes)
	for t.dispatch(); t.workers.out > 0; t.dispatch() {
		t.adopt(d, t.workers.take(true))
		t.reveal()
		t.keepWithin(d, f.budget.terrainBytes)
	}
}

func (t *terrain) pending() (chunks int) {
	for _, c := range t.inView() {
		chunks += bits.OnesCount32(uint32(c.due() | c.meshing))
	}
	return chunks
}

// skyAt is the share of sky light that reaches a point. Inside opaque blocks it is the one given.
func (t *terrain) skyAt(point geom.Vec3, buried float64) float64 {
	pos := voxel.ChunkOf(point.Cell())
	c := t.columns[[2]int32{pos.X, pos.Z}]
	if c == nil || !point.Finite() {
		return 1
	}
	if darkness, ok := c.shade.At(point); ok {
		return skyShare(darkness)
	}
	return buried
}

// blockLightAt is the light that blocks cast on a point.
func (t *terrain) blockLightAt(point geom.Vec3) geom.Vec3 {
	pos := voxel.ChunkOf(point.Cell())
	c := t.columns[[2]int32{pos.X, pos.Z}]
	if c == nil || !point.Finite() {
		return geom.Vec3{}
	}
	return c.lightOn(pos).At(point)
}

// skyShare agrees with frame.glsl.
func skyShare(darkness float64) float64 { return (1 - darkness) * (1 - darkness) }

// inView is the columns within the view distance, in any direction.
func (t *terrain) inView() []*column {
	end, _ := slices.BinarySearchFunc(t.nearest, t.reach, func(c *column, reach float64) int {
		return cmp.Compare(c.distance, reach)
	})
	return t.nearest[:end]
}

// follow catches up with the camera, the world and its definitions, and marks what must be meshed.
func (t *terrain) follow(d *device, f *frame) {
	if f.Terrain != t.world {
		t.dropBeyond(d, -1)
		t.world, t.columns, t.palette, t.version = f.Terrain, map[[2]int32]*column{}, nil, 0
		t.visible = buried.NewView(f.Terrain)
	}
	t.reach, t.eye = f.quality.ViewDistance, f.eye
	if t.world == nil {
		return
	}
	t.noticeEdits()
	t.noticeLooks(d, f)
	t.surround(d, f.eye)
	t.reveal()
}

// reveal has the deep chunks that the eye has come near meshed in the background, with their neighbours.
func (t *terrain) reveal() {
	if t.world == nil {
		return
	}
	for _, pos := range t.visible.Reveal(t.eye) {
		if c := t.columns[pos.Column()]; c != nil {
			t.eachAround(c, func(neighbour *column) { neighbour.postponed |= 0b111 << pos.Layer() >> 1 & allLayers })
		}
	}
}

func (t *terrain) surround(d *device, eye geom.Vec3) {
	distanceTo := func(x, z int32) float64 {
		return voxel.ChunkPos{X: x, Z: z}.Box().Nearest(eye).Sub(eye).Flat().Len()
	}
	here := voxel.ChunkOf(eye.Cell())
	span := int32(math.Ceil((t.reach + watchMargin) / voxel.ChunkSize))
	for z := here.Z - span; z <= here.Z+span; z++ {
		for x := here.X - span; x <= here.X+span; x++ {
			if t.columns[[2]int32{x, z}] == nil && distanceTo(x, z) < t.reach+watchMargin {
				t.watch(x, z)
			}
		}
	}
	for _, c := range t.nearest {
		c.distance = distanceTo(c.x, c.z)
	}
	slices.SortFunc(t.nearest, func(a, b *column) int {
		return cmp.Or(cmp.Compare(a.distance, b.distance), cmp.Compare(a.x, b.x), cmp.Compare(a.z, b.z))
	})
	t.dropBeyond(d, t.reach+keepMargin)
	if center := [2]int32{here.X, here.Z}; center != t.center {
		t.center = center
		t.world.Trim(func(pos voxel.ChunkPos) bool { return distanceTo(pos.X, pos.Z) < t.reach+keepMargin })
		t.visible.Trim(func(c voxel.Column) bool { return distanceTo(c[0], c[1]) < t.reach+keepMargin })
	}
}

func (t *terrain) dropBeyond(d *device, distance float64) {
	t.nearest = slices.DeleteFunc(t.nearest, func(c *column) bool {
		if c.dropped = c.distance > distance; c.dropped {
			for layer := range c.chunks {
				t.replace(d, c, layer, nil)
			}
			delete(t.columns, [2]int32{c.x, c.z})
		}
		return c.dropped
	})
}

func (t *terrain) noticeEdits() {
	seen := t.version
	if t.version = t.world.Version(); t.version == seen {
		return
	}
	for _, c := range t.nearest {
		if touched := t.touchedSince(c, seen); touched != 0 {
			t.eachAround(c, func(neighbour *column) { neighbour.stale |= touched })
		}
	}
}

// watch adds a column. Its neighbours' meshes may have been kept while it was edited unseen.
func (t *terrain) watch(x, z int32) {
	c := &column{x: x, z: z, stale: allLayers}
	t.columns[[2]int32{x, z}], t.nearest = c, append(t.nearest, c)
	t.eachAround(c, func(neighbour *column) {
		if neighbour.stale != allLayers {
			neighbour.stale |= t.touchedSince(c, neighbour.version)
		}
	})
}

// touchedSince gives the layers in or next to which a column was edited after a version of the world.
func (t *terrain) touchedSince(c *column, version uint64) layerSet {
	var edited layerSet
	for layer := range c.chunks {
		if t.world.Stamp(layerPos(c.x, layer, c.z)) > version {
			edited |= 1 << layer
		}
	}
	return (edited | edited<<1 | edited>>1) & allLayers
}

// eachAround visits a column and its neighbours.
func (t *terrain) eachAround(c *column, visit func(*column)) {
	for n := range int32(9) {
		if neighbour := t.columns[[2]int32{c.x + n%3 - 1, c.z + n/3 - 1}]; neighbour != nil {
			visit(neighbour)
		}
	}
}

func (t *terrain) noticeLooks(d *device, f *frame) {
	palette, keepHidden := t.world.Palette(), !f.culling.HiddenFaces
	if palette == t.palette && f.Registry == t.registry && keepHidden == t.keepHidden {
		return
	}
	t.palette, t.registry = palette, f.Registry
	t.images.follow(d, mesh.BlockImages(palette.Blocks, f.Registry))
	looks, sources := mesh.BlockLooks(palette.Blocks, f.Registry), lighting.SourcesOf(palette)
	if slices.Equal(looks, t.looks) && sources.Equal(t.sources) && keepHidden == t.keepHidden {
		return
	}
	t.looks, t.sources, t.keepHidden = looks, sources, keepHidden
	for _, c := range t.nearest {
		c.stale = allLayers
		for _, chunk := range c.chunks {
			if chunk != nil {
				chunk.Digest = 0
			}
		}
	}
}

func (t *terrain) meshNearEdits(d *device) {
	var edited []*column
	chunks := 0
	for _, c := range t.inView() {
		if c.distance < promptDistance && c.revision > 0 && c.stale&c.allowed != 0 && c.meshing == 0 {
			edited = append(edited, c)
			chunks += bits.OnesCount32(uint32(c.stale))
		}
	}
	if chunks > promptChunks {
		return
	}
	for _, c := range edited {
		job := t.jobFor(c)
		job.run(&t.tools)
		t.adopt(d, job)
	}
}

func (t *terrain) dispatch() {
	for _, c := range t.inView() {
		if c.due() != 0 && c.meshing == 0 && t.workers.out < maxJobs {
			t.workers.send(t.jobFor(c))
		}
	}
}

func (t *terrain) jobFor(c *column) *meshJob {
	job := &meshJob{
		column: c, x: c.x, z: c.z, eyeLayer: int(t.eye.Y-voxel.MinY) / voxel.ChunkSize, world: t.world, visible: t.visible, looks: t.looks,
		keepHidden: t.keepHidden, layers: c.stale | c.postponed, allowed: c.allowed,
		shade: c.shade, opacity: c.opacity, sources: t.sources, lights: c.lights,
	}
	for layer, chunk := range c.chunks {
		if chunk != nil && !c.postponed.has(layer) {
			job.known[layer] = chunk.Digest
		}
	}
	c.stale, c.postponed, c.meshing, c.version = 0, 0, c.due(), t.version
	return job
}

// adopt uploads a job's meshes. The old ones are drawn until then, so meshing leaves no hole.
func (t *terrain) adopt(d *device, job *meshJob) (bytes int) {
	c := job.column
	if c.dropped {
		return 0
	}
	changed := c.revision == 0 || c.shade != job.shade
	c.meshing, c.shade, c.opacity = 0, job.shade, job.opacity
	c.postponed |= job.postponed
	outdated := job.keepHidden != t.keepHidden || !slices.Equal(job.looks, t.looks)
	for layer, built := range job.meshes {
		changed = changed || c.lights[layer].Digest() != job.lights[layer].Digest()
		if c.lights[layer] = job.lights[layer]; built == nil {
			continue
		}
		if outdated {
			built.Digest = 0
		}
		c.bytes[layer] = chunkBytes(built, c.lights[layer])
		bytes += c.bytes[layer]
		changed = t.replace(d, c, layer, built) || changed
	}
	if changed {
		t.revision++
		c.revision = t.revision
	}
	return bytes
}

// replace reports whether more than liquids changed. Those cast no shadow, so a flood redraws none.
func (t *terrain) replace(d *device, c *column, layer int, built *mesh.Chunk) (changed bool) {
	old := c.chunks[layer]
	changed = built == nil || old == nil && built.Firm != 0 || old != nil && (old.Firm != built.Firm || old.Digest == 0)
	if old != nil && old.array != 0 {
		old.free(d)
		if d.free(gl.DeleteBuffers, &old.lightBuffer); changed {
			t.changed = append(t.changed, old.box)
		}
	}
	c.chunks[layer] = nil
	if built == nil || built.Digest == 0 && len(built.Vertices)+len(built.Props) == 0 {
		return changed
	}
	fresh := &chunk{Chunk: *built, origin: layerPos(c.x, layer, c.z).Origin().Corner()}
	fresh.box, fresh.Vertices, fresh.Lights = built.Bounds.Moved(fresh.origin), nil, nil
	if len(built.Vertices) > 0 {
		if fresh.geometry = newGeometry(d, voxelLayout, built.Vertices); built.Lights != nil {
			fresh.lightBuffer = d.addLights(built.Lights)
		}
		if changed {
			t.changed = append(t.changed, fresh.box)
		}
	}
	c.chunks[layer] = fresh
	return changed
}
