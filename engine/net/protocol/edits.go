package protocol

import (
	"encoding/binary"
	"math"

	"emberbox/engine/core/defs"
	"emberbox/engine/world/voxel"
)

// The most blocks and chunks that one update changes.
const (
	MaxEdits        = 8 * voxel.ChunkVolume
	MaxEditedChunks = 1024
)

// Edits travel as the step from each block to the next.
type Edits []voxel.ChunkEdits

// MarshalBinary writes each chunk's place, its count of edits, and the edits.
func (edits Edits) MarshalBinary() (data []byte, _ error) {
	for _, chunk := range edits {
		for _, n := range [...]int32{chunk.Pos.X, chunk.Pos.Y, chunk.Pos.Z} {
			data = binary.AppendVarint(data, int64(n))
		}
		data = binary.AppendUvarint(data, uint64(len(chunk.Edits)))
		var last int64
		for _, edit := range chunk.Edits {
			data = binary.AppendUvarint(binary.AppendVarint(data, int64(edit.Index)-last), uint64(edit.Block))
			last = int64(edit.Index)
		}
	}
	return data, nil
}

// UnmarshalBinary undoes MarshalBinary.
func (edits *Edits) UnmarshalBinary(data []byte) error {
	r := packedReader{data: data}
	for room := uint64(MaxEdits); r.more(); {
		chunk := voxel.ChunkEdits{Pos: voxel.ChunkPos{X: r.signed(), Y: r.signed(), Z: r.signed()}}
		count := r.upTo(min(room, uint64(len(r.data))))
		if count == 0 || len(*edits) == MaxEditedChunks {
			return errCutShort
		}
		room -= count
		var index int32
		for range count {
			index += r.signed()
			chunk.Edits = append(chunk.Edits, voxel.Edit{Index: uint16(index) % voxel.ChunkVolume, Block: defs.BlockID(r.upTo(math.MaxUint16))})
		}
		*edits = append(*edits, chunk)
	}
	return r.err
}
