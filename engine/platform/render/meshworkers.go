//go:build cgo

package render

import (
	"runtime"
	"slices"
	"sync"

	"emberbox/engine/view/buried"
	"emberbox/engine/view/lighting"
	"emberbox/engine/view/mesh"
	"emberbox/engine/world/voxel"
)

const (
	// maxJobs is short so that the order of work follows the camera.
	maxJobs = 24
	// A job stops once its meshes are this large, which bounds what waits to be uploaded.
	jobBytes = 2 << 20
)

// meshJob meshes some chunks of one column.
type meshJob struct {
	column     *column // not to be touched by a worker
	x, z       int32
	eyeLayer   int
	world      *voxel.World
	visible    *buried.View
	looks      []mesh.Look
	sources    *lighting.Sources
	keepHidden bool
	layers     layerSet
	allowed    layerSet
	postponed  layerSet // due, but not allowed or past jobBytes
	known      [columnHeight]mesh.Digest
	shade      *mesh.Shade                   // of the known meshes, and then of the new ones
	opacity    mesh.Digest                   // that the shade was found from
	lights     [columnHeight]*lighting.Field // likewise old, and then new
	meshes     [columnHeight]*mesh.Chunk     // nil where nothing changed
}

// meshTools is the scratch space of one goroutine.
type meshTools struct {
	mesher   mesh.Mesher
	spreader lighting.Spreader
}

func (j *meshJob) run(tools *meshTools) {
	mesher, old := &tools.mesher, j.shade
	mesher.KeepHidden = j.keepHidden
	version := j.world.Version()
	if opacity := mesher.Opacity(j.visible, j.x, j.z, j.looks); opacity != j.opacity {
		j.shade, j.opacity = mesher.Shade(j.visible, j.x, j.z, j.looks), opacity
		if j.world.Version() != version {
			j.opacity = 0 // an edit may have come between the two
		}
	}
	bytes := 0
	for _, layer := range layersAround(j.eyeLayer) {
		pos, known := layerPos(j.x, layer, j.z), j.known[layer]
		// A roof can darken chunks far below the one that was edited.
		if !j.shade.SameAround(pos, old) {
			known = 0
		} else if !j.layers.has(layer) {
			continue
		}
		if !j.allowed.has(layer) || bytes >= jobBytes {
			j.postponed |= 1 << layer
			continue
		}
		j.lights[layer] = tools.spreader.Field(j.visible, pos, j.sources, j.lights[layer])
		if j.meshes[layer] = mesher.Chunk(j.visible, pos, j.looks, j.shade, j.lights[layer], known); j.meshes[layer] != nil {
			bytes += chunkBytes(j.meshes[layer], j.lights[layer])
		}
	}
}

// layersAround lists every layer, the nearest to one of them first.
func layersAround(middle int) (layers [columnHeight]int) {
	for i := range layers {
		layers[i] = i
	}
	away := func(layer int) int { return max(layer-middle, middle-layer) }
	slices.SortStableFunc(layers[:], func(a, b int) int { return away(a) - away(b) })
	return layers
}

type meshWorkers struct {
	jobs, done chan *meshJob
	out        int // jobs sent and not yet taken back
	stopped    sync.WaitGroup
}

func startMeshWorkers() *meshWorkers {
	w := &meshWorkers{jobs: make(chan *meshJob, maxJobs), done: make(chan *meshJob, maxJobs)}
	for range min(max(runtime.GOMAXPROCS(0)-1, 1), 4) {
		w.stopped.Go(func() {
			tools := &meshTools{}
			for job := range w.jobs {
				job.run(tools)
				w.done <- job
			}
		})
	}
	return w
}

func (w *meshWorkers) send(job *meshJob) {
	w.out++
	w.jobs <- job
}

// take gives a finished job, or nil if there is none to be had.
func (w *meshWorkers) take(wait bool) *meshJob {
	if w.out == 0 || !wait && len(w.done) == 0 {
		return nil
	}
	w.out--
	return <-w.done
}

func (w *meshWorkers) stop() {
	close(w.jobs)
	for range w.jobs { // take back what has not been started
		w.out--
	}
	w.stopped.Wait()
}
