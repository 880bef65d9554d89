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
const Version = 2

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
	landKey    = []byte("land") // since format 2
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

const entityKeyBytes, chunkKeyBytes = 8, 12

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

// packEdits writes each run as its first index, its length less one, and its block.
func packEdits(edits voxel.Edits) []byte {
	packed := make([]byte, 0, runBytes*len(edits))
	for _, run := range edits {
		for _, field := range [...]uint16{run.First, run.Last - run.First, uint16(run.Block)} {
			packed = binary.BigEndian.AppendUint16(packed, field)
		}
	}
	return packed
}

const runBytes = 6

func unpackEdits(packed []byte) (voxel.Edits, error) {
	edits, done := make(voxel.Edits, 0, len(packed)/runBytes), 0
	for ; len(packed) >= runBytes; packed = packed[runBytes:] {
		first, more := int(binary.BigEndian.Uint16(packed)), int(binary.BigEndian.Uint16(packed[2:]))
		if first < done || first+more >= voxel.ChunkVolume {
			return nil, errSenselessChunk
		}
		edits = append(edits, voxel.Run{First: uint16(first), Last: uint16(first + more), Block: defs.BlockID(binary.BigEndian.Uint16(packed[4:]))})
		done = first + more + 1
	}
	return edits, nil
}

var errSenselessChunk = errors.New("a chunk makes no sense")
