// Package save keeps a world in one bbolt file. A save is one transaction, so the file always holds one whole moment.
//
// Every record is CBOR or packed edits, behind a checksum, and the "world" bucket keeps the sum of all checksums:
// bbolt guards against crashes, and these against a damaged disk or a careless copy.
package save

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
	"math"

	"github.com/fxamacker/cbor/v2"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/entity"
	"emberbox/engine/world/voxel"
)

// Version is that of the format. Even a new key needs a new one, so that an older game refuses the world clearly.
const Version = 1

// FileName is the world's file within its folder.
const FileName = "world.db"

var (
	worldBucket    = []byte("world")
	entitiesBucket = []byte("entities") // by handle
	chunksBucket   = []byte("chunks")   // by position
	modsBucket     = []byte("mods")     // by id
	recordBuckets  = [][]byte{entitiesBucket, chunksBucket, modsBucket}

	versionKey = []byte("version") // eight bytes and no checksum, in every format there will ever be
	summaryKey = []byte("summary")
	totalKey   = []byte("total")
)

var (
	errChecksum = errors.New("a record does not match its checksum")
	castagnoli  = crc32.MakeTable(crc32.Castagnoli)

	// Strings are stored as bytes, since Lua's need not be UTF-8.
	encoding, _ = cbor.EncOptions{
		ShortestFloat: cbor.ShortestFloat16, Sort: cbor.SortBytewiseLexical,
		String: cbor.StringToByteString, FieldName: cbor.FieldNameToTextString,
	}.EncMode()
	// A key that nothing reads would be lost at the next save, so it is an error.
	decoding, _ = cbor.DecOptions{
		MaxArrayElements: math.MaxInt32, ByteStringToString: cbor.ByteStringToStringAllowed,
		ExtraReturnErrors: cbor.ExtraDecErrorUnknownField, FieldNameMatching: cbor.FieldNameMatchingCaseSensitive,
	}.DecMode()
)

func checksum(key, payload []byte) uint32 {
	return crc32.Update(crc32.Checksum(key, castagnoli), castagnoli, payload)
}

func seal(key, payload []byte) []byte {
	return append(binary.BigEndian.AppendUint32(make([]byte, 0, 4+len(payload)), checksum(key, payload)), payload...)
}

func unseal(key, record []byte) ([]byte, error) {
	if len(record) < 4 || binary.BigEndian.Uint32(record) != checksum(key, record[4:]) {
		return nil, errChecksum
	}
	return record[4:], nil
}

// weight is a record's share of the total.
func weight(record []byte) uint64 {
	if len(record) < 4 {
		return 0
	}
	return 1<<32 | uint64(binary.BigEndian.Uint32(record))
}

func decodeRecord(key, record []byte, into any) error {
	payload, err := unseal(key, record)
	if err != nil {
		return err
	}
	return decoding.Unmarshal(payload, into)
}

// Entities are in the order of their slots, so that those made together share pages.
func entityKey(h entity.Handle) []byte {
	return binary.BigEndian.AppendUint64(nil, uint64(h<<32|h>>32))
}

func chunkKey(pos voxel.ChunkPos) (key []byte) {
	for _, part := range [...]int32{pos.X, pos.Z, pos.Y} {
		key = binary.BigEndian.AppendUint32(key, uint32(part))
	}
	return key
}

func chunkPos(key []byte) voxel.ChunkPos {
	part := func(i int) int32 { return int32(binary.BigEndian.Uint32(key[4*i:])) }
	return voxel.ChunkPos{X: part(0), Z: part(1), Y: part(2)}
}

// packEdits keeps the last edit of each block, as runs: first index, length less one, block.
func packEdits(edits []voxel.Edit) (packed []byte) {
	var blocks [voxel.ChunkVolume]int32 // a BlockID plus one
	for _, edit := range edits {
		blocks[edit.Index] = int32(edit.Block) + 1
	}
	for start, end := 0, 0; start < len(blocks); start = end {
		for end < len(blocks) && blocks[end] == blocks[start] {
			end++
		}
		if blocks[start] != 0 {
			for _, field := range [...]int{start, end - start - 1, int(blocks[start] - 1)} {
				packed = binary.BigEndian.AppendUint16(packed, uint16(field))
			}
		}
	}
	return packed
}

func unpackEdits(packed []byte) (edits []voxel.Edit) {
	for ; len(packed) >= 6; packed = packed[6:] {
		start, more := int(binary.BigEndian.Uint16(packed)), int(binary.BigEndian.Uint16(packed[2:]))
		for i := start; i <= start+more && i < voxel.ChunkVolume; i++ {
			edits = append(edits, voxel.Edit{Index: uint16(i), Block: defs.BlockID(binary.BigEndian.Uint16(packed[4:]))})
		}
	}
	return edits
}
