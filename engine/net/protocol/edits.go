package protocol

import (
	"encoding/binary"
	"math"
	"slices"

	"emberbox/engine/core/defs"
	"emberbox/engine/world/voxel"
)

// Limits on edits, in runs.
const (
	MaxRuns         = 16 * voxel.ChunkVolume // in one update
	MaxEditedChunks = 4096                   // in one update
	// A client holds MaxHeldRuns at most, with each chunk counted as ChunkRuns more. A server keeps it under that.
	MaxHeldRuns = 80 << 20
	ChunkRuns   = 64
)

// Edits is changes to chunks, to be applied in order.
type Edits []ChunkEdits

// ChunkEdits is laid over what a client has of a chunk, or if it is Whole takes its place. One that is neither Whole nor
// has runs tells the client to forget the chunk's edits.
type ChunkEdits struct {
	Pos   voxel.ChunkPos
	Runs  voxel.Edits
	Whole bool
}

// MarshalBinary writes each chunk's place, 1 if it is whole, its count of runs, and each run's gap, length less one, and block.
func (edits Edits) MarshalBinary() (data []byte, _ error) {
	for _, chunk := range edits {
		for _, n := range [...]int32{chunk.Pos.X, chunk.Pos.Y, chunk.Pos.Z} {
			data = binary.AppendVarint(data, int64(n))
		}
		whole := byte(0)
		if chunk.Whole {
			whole = 1
		}
		data = binary.AppendUvarint(append(data, whole), uint64(len(chunk.Runs)))
		var done uint16
		for _, run := range chunk.Runs {
			for _, n := range [...]uint16{run.First - done, run.Last - run.First, uint16(run.Block)} {
				data = binary.AppendUvarint(data, uint64(n))
			}
			done = run.Last + 1
		}
	}
	return data, nil
}

// UnmarshalBinary undoes MarshalBinary.
func (edits *Edits) UnmarshalBinary(data []byte) error {
	r := packedReader{data: data}
	for room := uint64(MaxRuns); r.more(); {
		chunk := ChunkEdits{Pos: voxel.ChunkPos{X: r.signed(), Y: r.signed(), Z: r.signed()}, Whole: r.upTo(1) == 1}
		count := r.upTo(min(room, uint64(len(r.data))))
		if uint(chunk.Pos.Layer()) >= voxel.NumLayers || len(*edits) == MaxEditedChunks {
			return errCutShort
		}
		room -= count
		chunk.Runs = slices.Grow(chunk.Runs, int(count))
		for done := uint64(0); count > 0; count-- {
			first := done + r.upTo(voxel.ChunkVolume)
			done = first + r.upTo(voxel.ChunkVolume) + 1
			if done > voxel.ChunkVolume {
				return errCutShort
			}
			chunk.Runs = append(chunk.Runs, voxel.Run{First: uint16(first), Last: uint16(done - 1), Block: defs.BlockID(r.upTo(math.MaxUint16))})
		}
		*edits = append(*edits, chunk)
	}
	return r.err
}
