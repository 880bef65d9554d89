package protocol

import (
	"encoding/binary"
	"fmt"
	"math"

	"emberbox/engine/combat"
	"emberbox/engine/defs"
	"emberbox/engine/geom"
	"emberbox/engine/sim"
	"emberbox/engine/voxel"
)

// unpacker reads varints. After a fault it has nothing left, and gives zeros.
type unpacker struct {
	data []byte
	err  error
}

func (u *unpacker) more() bool { return len(u.data) > 0 }

func (u *unpacker) fail() { u.data, u.err = nil, errCutShort }

func (u *unpacker) upTo(most uint64) uint64 {
	value, size := binary.Uvarint(u.data)
	if size <= 0 || value > most {
		u.fail()
		return 0
	}
	u.data = u.data[size:]
	return value
}

func (u *unpacker) signed() int32 {
	zigzag := uint32(u.upTo(math.MaxUint32))
	return int32(zigzag>>1) ^ -int32(zigzag&1)
}

func (u *unpacker) bytes(count uint64) []byte {
	if count > uint64(len(u.data)) {
		u.fail()
		return nil
	}
	taken := u.data[:count]
	u.data = u.data[count:]
	return taken
}

// appendChanges writes a mask of the numbers that differ, and then by how much each does.
func appendChanges(data []byte, from, to []int32) []byte {
	var mask uint64
	for i := range to {
		if to[i] != from[i] {
			mask |= 1 << i
		}
	}
	data = binary.AppendUvarint(data, mask)
	for i := range to {
		if to[i] != from[i] {
			data = binary.AppendVarint(data, int64(to[i]-from[i]))
		}
	}
	return data
}

func (u *unpacker) changes(numbers []int32) {
	for i, mask := 0, u.upTo(1<<len(numbers)-1); mask != 0; i, mask = i+1, mask>>1 {
		if mask&1 != 0 {
			numbers[i] += u.signed()
		}
	}
}

// MaxInputs is the most that one request holds.
const MaxInputs = 64

// Inputs travel with their numbers in single precision.
type Inputs []sim.Input

type packedInput [9]int32

func bitsOf(x float64) int32     { return int32(math.Float32bits(float32(x))) }
func floatOf(bits int32) float64 { return float64(math.Float32frombits(uint32(bits))) }

func packInput(in sim.Input) packedInput {
	return packedInput{
		int32(in.Number), bitsOf(in.Move.X), bitsOf(in.Move.Z), bitsOf(in.Yaw), bitsOf(in.Pitch),
		int32(in.Buttons), int32(in.Slot), int32(in.Turns), bitsOf(in.Move.Y),
	}
}

func (p packedInput) input() sim.Input {
	return sim.Input{Number: uint32(p[0]), Controls: combat.Controls{
		Move: geom.V(floatOf(p[1]), floatOf(p[8]), floatOf(p[2])), Yaw: floatOf(p[3]), Pitch: floatOf(p[4]),
		Buttons: combat.Button(p[5]), Slot: uint8(p[6]), Turns: uint8(p[7]),
	}}
}

// AsObeyed gives an input exactly as the server will run it.
func AsObeyed(in sim.Input) sim.Input {
	in = packInput(in).input()
	in.Controls = in.Sane()
	return in
}

// MarshalBinary writes each input as its changes from the one before.
func (inputs Inputs) MarshalBinary() (data []byte, _ error) {
	var last packedInput
	for _, in := range inputs {
		next := packInput(in)
		data, last = appendChanges(data, last[:], next[:]), next
	}
	return data, nil
}

// UnmarshalBinary undoes MarshalBinary.
func (inputs *Inputs) UnmarshalBinary(data []byte) error {
	var last packedInput
	u := unpacker{data: data}
	for u.more() {
		if len(*inputs) == MaxInputs {
			return fmt.Errorf("more than %d inputs", MaxInputs)
		}
		u.changes(last[:])
		*inputs = append(*inputs, last.input())
	}
	return u.err
}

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
	u := unpacker{data: data}
	for room := uint64(MaxEdits); u.more(); {
		chunk := voxel.ChunkEdits{Pos: voxel.ChunkPos{X: u.signed(), Y: u.signed(), Z: u.signed()}}
		count := u.upTo(min(room, uint64(len(u.data))))
		if count == 0 || len(*edits) == MaxEditedChunks {
			return errCutShort
		}
		room -= count
		var index int32
		for range count {
			index += u.signed()
			chunk.Edits = append(chunk.Edits, voxel.Edit{Index: uint16(index) % voxel.ChunkVolume, Block: defs.BlockID(u.upTo(math.MaxUint16))})
		}
		*edits = append(*edits, chunk)
	}
	return u.err
}
