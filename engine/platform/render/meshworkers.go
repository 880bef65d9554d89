//go:build cgo

package render

import (
	"runtime"
	"sync"

	"emberbox/engine/view/mesh"
	"emberbox/engine/world/voxel"
)

// maxJobs is short so that the order of work follows the camera.
const maxJobs = 24

// meshJob meshes some chunks of one column.
type meshJob struct {
	column     *column // not to be touched by a worker
	x, z       int32
	world      *voxel.World
	looks      []mesh.Look
	keepHidden bool
	layers     layerSet
	known      [columnHeight]mesh.Digest
	shade      *mesh.Shade               // of the known meshes, and then of the new ones
	meshes     [columnHeight]*mesh.Chunk // nil where nothing changed
}

func (j *meshJob) run(mesher *mesh.Mesher) {
	mesher.KeepHidden = j.keepHidden
	old := j.shade
	j.shade = mesher.Shade(j.world, j.x, j.z, j.looks)
	for layer := range j.meshes {
		// A roof can darken chunks far below the one that was edited.
		if pos := layerPos(j.x, layer, j.z); !j.shade.SameAround(pos, old) {
			j.meshes[layer] = mesher.Chunk(j.world, pos, j.looks, j.shade, 0)
		} else if j.layers>>layer&1 != 0 {
			j.meshes[layer] = mesher.Chunk(j.world, pos, j.looks, j.shade, j.known[layer])
		}
	}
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
			mesher := &mesh.Mesher{}
			for job := range w.jobs {
				job.run(mesher)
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
