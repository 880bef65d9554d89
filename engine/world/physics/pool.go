package physics

import (
	"sync"
	"sync/atomic"

	"emberbox/engine/core/geom"
	"emberbox/engine/world/voxel"
)

const batchSize = 128

func batches(items int) int { return (items + batchSize - 1) / batchSize }

// worker is what each goroutine of the solver needs for itself.
type worker struct {
	terrain *voxel.Reader
	found   []geom.Box // room for a hull's solids
	bodies  bodies
}

// pool shares a loop between the goroutine that runs the solve, which is the first worker, and the others.
type pool struct {
	solver  *Solver
	workers []*worker
	wake    chan struct{}
	running sync.WaitGroup // every goroutine of the solver
	helping sync.WaitGroup // those woken for this loop

	job   func(s *Solver, w *worker, from, to int)
	items int
	taken atomic.Int64
}

func (p *pool) open(s *Solver, workers int) {
	p.solver, p.wake = s, make(chan struct{}, workers)
	for range workers {
		p.workers = append(p.workers, &worker{terrain: s.terrain.NewReader()})
	}
	for _, w := range p.workers[1:] {
		p.running.Go(func() {
			for range p.wake {
				p.work(w)
				p.helping.Done()
			}
		})
	}
}

func (p *pool) close() {
	close(p.wake)
	p.running.Wait()
	p.workers = p.workers[:1]
}

// run calls job for every batch of the items, and returns when all are done.
func (p *pool) run(items int, job func(s *Solver, w *worker, from, to int)) {
	p.job, p.items = job, items
	p.taken.Store(0)
	// Waking a goroutine costs about as much as a batch.
	for range min(len(p.workers)-1, batches(items)/2) {
		p.helping.Add(1)
		p.wake <- struct{}{}
	}
	p.work(p.workers[0])
	p.helping.Wait()
}

func (p *pool) work(w *worker) {
	for {
		from := int(p.taken.Add(batchSize)) - batchSize
		if from >= p.items {
			return
		}
		p.job(p.solver, w, from, min(from+batchSize, p.items))
	}
}
