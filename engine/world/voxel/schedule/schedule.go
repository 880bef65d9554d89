// Package schedule keeps the cells that are due for something on a later tick. It serves chunks in turn, so a busy one
// cannot keep the others waiting.
package schedule

import (
	"iter"
	"slices"

	"emberbox/engine/core/digest"
	"emberbox/engine/core/geom"
	"emberbox/engine/world/voxel"
)

// MaxCells is the most that one Queue holds.
const MaxCells = 4_000_000

// Queue holds each cell at most once. The zero value is empty.
type Queue struct {
	chunks []*chunk // in order of place
	last   *chunk   // that was asked for
	due    []*chunk
	count  int
	sum    digest.Sum
}

// Len counts the cells.
func (q *Queue) Len() int { return q.count }

// Digest is the same for queues that hold the same, however they came to.
func (q *Queue) Digest() digest.Sum { return q.sum }

func (q *Queue) find(pos voxel.ChunkPos, create bool) *chunk {
	if q.last != nil && q.last.pos == pos {
		return q.last
	} else if q.count == 0 && !create {
		return nil
	}
	i, found := slices.BinarySearchFunc(q.chunks, pos, func(c *chunk, pos voxel.ChunkPos) int { return c.pos.Compare(pos) })
	if !found && !create {
		return nil
	} else if !found {
		q.chunks = slices.Insert(q.chunks, i, &chunk{pos: pos})
	}
	q.last = q.chunks[i]
	return q.last
}

// Due gives the tick for which a cell is waiting.
func (q *Queue) Due(cell geom.Cell) (tick int64, waiting bool) {
	if c := q.find(voxel.ChunkOf(cell), false); c != nil {
		if place, has := c.placeOf(voxel.Index(cell)); has {
			return c.heap[place].due(), true
		}
	}
	return 0, false
}

// In lists the cells from one corner to another that are waiting, in a fixed order, each with its tick.
func (q *Queue) In(low, high geom.Cell) iter.Seq2[geom.Cell, int64] {
	return func(yield func(geom.Cell, int64) bool) {
		box := low.Box().Union(high.Box())
		for _, c := range q.chunks {
			if !box.Overlaps(c.pos.Box()) {
				continue
			}
			for _, e := range slices.Sorted(slices.Values(c.heap)) {
				if cell := c.pos.Cell(e.index()); box.Overlaps(cell.Box()) && !yield(cell, e.due()) {
					return
				}
			}
		}
	}
}

// Add leaves a cell that is waiting already as it is.
func (q *Queue) Add(cell geom.Cell, tick int64) {
	if !voxel.Editable(cell) || q.count >= MaxCells {
		return
	}
	c := q.find(voxel.ChunkOf(cell), true)
	if _, has := c.placeOf(voxel.Index(cell)); !has {
		q.push(c, entryOf(tick, voxel.Index(cell)))
	}
}

// Set moves a cell that is waiting already.
func (q *Queue) Set(cell geom.Cell, tick int64) {
	q.Cancel(cell)
	q.Add(cell, tick)
}

// Cancel takes a cell out, if it is there.
func (q *Queue) Cancel(cell geom.Cell) {
	if c := q.find(voxel.ChunkOf(cell), false); c != nil {
		if place, has := c.placeOf(voxel.Index(cell)); has {
			q.remove(c, place)
		}
	}
}

func (q *Queue) push(c *chunk, e entry) {
	c.push(e)
	q.count, q.sum = q.count+1, q.sum+c.sumOf(e)
}

func (q *Queue) remove(c *chunk, place int) entry {
	e := c.remove(place)
	q.count, q.sum = q.count-1, q.sum-c.sumOf(e)
	return e
}

// Run takes out and visits at most budget cells that are due by now, in the chunks that are active. Within a chunk the
// longest overdue come first. visit may change the queue, but only for later ticks.
func (q *Queue) Run(now int64, budget int, active func(voxel.ChunkPos) bool, visit func(cell geom.Cell, due int64)) {
	if len(q.chunks) == 0 {
		return
	}
	q.chunks, q.last = slices.DeleteFunc(q.chunks, func(c *chunk) bool { return len(c.heap) == 0 }), nil
	due := q.due[:0]
	for _, c := range q.chunks {
		switch {
		case !c.dueBy(now):
		case active(c.pos):
			due = append(due, c)
		default:
			c.places = nil
		}
	}
	for q.due = due; budget > 0 && len(due) > 0; due = slices.DeleteFunc(due, func(c *chunk) bool { return !c.dueBy(now) }) {
		// Who goes first moves on by a whole budget each tick, for when there is not enough for one each.
		share, first := max(1, budget/len(due)), int(now*int64(budget)%int64(len(due)))
		for i := range due {
			c := due[(first+i)%len(due)]
			for left := min(share, budget); left > 0 && c.dueBy(now); left-- {
				e := q.remove(c, 0)
				budget--
				visit(c.pos.Cell(e.index()), e.due())
			}
		}
	}
	clear(q.due)
}

// Frozen is a queue at one moment. It never changes, and shares what has not changed with the one before.
type Frozen []FrozenChunk

// FrozenChunk is the part of a Frozen that is in one chunk.
type FrozenChunk struct {
	Chunk   geom.Cell `save:"chunk"`
	Entries []uint64  `save:"entries"` // each a tick times 32,768, plus a cell's index
}

// Freeze copies the queue, and counts the bytes that it had to copy anew.
func (q *Queue) Freeze() (frozen Frozen, bytes int) {
	for _, c := range q.chunks {
		if len(c.heap) == 0 {
			continue
		}
		if c.frozen == nil {
			c.frozen = make([]uint64, len(c.heap))
			for i, e := range c.heap {
				c.frozen[i] = uint64(e)
			}
			bytes += 8 * len(c.heap)
		}
		frozen, bytes = append(frozen, FrozenChunk{geom.Cell(c.pos), c.frozen}), bytes+40
	}
	return frozen, bytes
}

// Restore makes the queue hold what was frozen.
func (q *Queue) Restore(frozen Frozen) {
	*q = Queue{}
	for _, part := range frozen {
		c := q.find(voxel.ChunkPos(part.Chunk), true)
		for _, packed := range part.Entries {
			if _, twice := c.placeOf(entry(packed).index()); !twice {
				q.push(c, entry(packed))
			}
		}
		c.places = nil // most chunks of a world are never asked for one cell
	}
}
