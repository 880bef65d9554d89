package server

import (
	"sync/atomic"

	"emberbox/engine/net/protocol"
	"emberbox/engine/world/voxel"
)

// A batch ends once it has this many chunks or runs. A run is about three bytes, and a guest's snapshots wait behind it.
const (
	batchChunks                    = 128
	guestBatchRuns, ownerBatchRuns = voxel.ChunkVolume / 2, 8 * voxel.ChunkVolume
)

// landBatch is some whole chunks on their way to one client.
type landBatch struct {
	chunks   []voxel.ChunkPos
	mostRuns int

	done    atomic.Bool // and then the rest may be read
	runs    []int       // of each of the first chunks, as many as there was room for
	message []byte
}

func newLandBatch(chunks []voxel.ChunkPos, forOwner bool) *landBatch {
	if forOwner {
		return &landBatch{chunks: chunks, mostRuns: ownerBatchRuns}
	}
	return &landBatch{chunks: chunks, mostRuns: guestBatchRuns}
}

func (b *landBatch) encode(terrain *voxel.World) {
	var edits protocol.Edits
	for total := 0; len(edits) < len(b.chunks) && total < b.mostRuns; {
		pos := b.chunks[len(edits)]
		runs := terrain.Edits(pos)
		edits, b.runs, total = append(edits, protocol.ChunkEdits{Pos: pos, Runs: runs, Whole: true}), append(b.runs, len(runs)), total+len(runs)
	}
	b.message = protocol.Encode(&protocol.Update{Edits: edits})
	b.done.Store(true)
}
