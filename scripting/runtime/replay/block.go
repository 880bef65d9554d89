package replay

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"sync"

	"github.com/klauspost/compress/zstd"

	"emberbox/engine/net/protocol"
	"emberbox/engine/world/save"
)

// Version is that of the format.
const Version = 1

// Extension is the usual end of a replay's name.
const Extension = ".replay"

// Limits on a replay.
const (
	MaxBytes = 1 << 30 // of the file, and again of its world and mods when unpacked

	maxBlockBytes   = 96 << 20
	maxBlockValues  = 2 << 20
	maxStretchBytes = 2 << 20
	maxTickEntries  = 1 << 20
)

// The version follows, in decimal, and then a newline.
const magic = "Emberbox replay "

// blockKind is the first byte of a block. Its payload's length and checksum follow, in four bytes each.
type blockKind byte

const (
	headerBlock  blockKind = 'H'
	worldBlock   blockKind = 'W' // some records of the world
	fileBlock    blockKind = 'F' // the bytes of a mod's file
	offerBlock   blockKind = 'O'
	stretchBlock blockKind = 'S' // its ticks and flag come before what is compressed
	endBlock     blockKind = 'E'

	blockHeadBytes = 9
)

var (
	headerCodec  = save.NewCodec[Header]()
	worldCodec   = save.NewCodec[[]save.Record]()
	offerCodec   = save.NewCodec[storedOffer]()
	entriesCodec = save.NewCodec[[]Entry]()

	castagnoli = crc32.MakeTable(crc32.Castagnoli)
	compressor = sync.OnceValue(func() *zstd.Encoder {
		encoder, _ := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithEncoderConcurrency(1), zstd.WithWindowSize(1<<20),
			zstd.WithSingleSegment(true), zstd.WithZeroFrames(true), zstd.WithEncoderCRC(false), zstd.WithLowerEncoderMem(true))
		return encoder
	})
	expander = sync.OnceValue(func() *zstd.Decoder {
		decoder, _ := zstd.NewReader(nil, zstd.WithDecodeAllCapLimit(true), zstd.WithDecoderConcurrency(1))
		return decoder
	})
)

// block compresses data after a prefix, and frames both.
func block(kind blockKind, prefix, data []byte) []byte {
	framed := append(make([]byte, blockHeadBytes, blockHeadBytes+len(prefix)+len(data)/2), prefix...)
	framed = compressor().EncodeAll(data, framed)
	framed[0] = byte(kind)
	binary.BigEndian.PutUint32(framed[1:], uint32(len(framed)-blockHeadBytes))
	binary.BigEndian.PutUint32(framed[5:], checksum(kind, framed[blockHeadBytes:]))
	return bytes.Clone(framed)
}

func checksum(kind blockKind, payload []byte) uint32 {
	return crc32.Update(uint32(kind), castagnoli, payload)
}

// nextBlock is not whole where the data ends within a block, or the block does not match its checksum.
func nextBlock(data []byte) (kind blockKind, payload, rest []byte, whole bool) {
	if len(data) < blockHeadBytes || int64(binary.BigEndian.Uint32(data[1:])) > int64(len(data)-blockHeadBytes) {
		return 0, nil, nil, false
	}
	kind, end := blockKind(data[0]), blockHeadBytes+int(binary.BigEndian.Uint32(data[1:]))
	payload = data[blockHeadBytes:end]
	return kind, payload, data[end:], checksum(kind, payload) == binary.BigEndian.Uint32(data[5:])
}

// expand refuses what is too large before it makes room for it.
func expand(compressed []byte, limit int64) ([]byte, error) {
	var header zstd.Header
	if err := header.Decode(compressed); err != nil || !header.HasFCS {
		return nil, errors.New("a part of it is not compressed as it should be")
	}
	if header.FrameContentSize > uint64(limit) {
		return nil, fmt.Errorf("a part of it unpacks to more than the %d MB that there is room for", limit>>20)
	}
	return expander().DecodeAll(compressed, make([]byte, 0, header.FrameContentSize))
}

// decode counts the values first, since each byte could become a whole struct.
func decode[T any](codec save.Codec[T], data []byte) (value T, _ error) {
	if protocol.CountValues(data) > maxBlockValues {
		return value, fmt.Errorf("a part of it holds more than %d values", maxBlockValues)
	}
	err := codec.Decode(data, &value)
	return value, err
}
