package transport

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	"github.com/klauspost/compress/zstd"
)

// Smaller messages are not worth compressing.
const compressFrom = 512

// These fail only on options that are wrong. Several work at once, so that one large asset holds up no snapshot.
var (
	compressor, _ = zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithSingleSegment(true),
		zstd.WithEncoderConcurrency(8), zstd.WithWindowSize(1<<20), zstd.WithEncoderCRC(false), zstd.WithAllLitEntropyCompression(true))
	expander, _ = zstd.NewReader(nil, zstd.WithDecodeAllCapLimit(true))
)

// appendFrame writes a length, whose lowest bit says whether the body is compressed, and then the body.
func appendFrame(frames, message []byte) []byte {
	compressed := uint64(0)
	if len(message) >= compressFrom {
		if smaller := compressor.EncodeAll(message, nil); len(smaller) < len(message) {
			message, compressed = smaller, 1
		}
	}
	return append(binary.AppendUvarint(frames, uint64(len(message))<<1|compressed), message...)
}

// readFrame gives io.EOF only between frames.
func readFrame(r *bufio.Reader, limit int) ([]byte, error) {
	head, err := binary.ReadUvarint(r)
	if err != nil {
		return nil, err
	}
	tooLarge := func(size uint64) error {
		return fmt.Errorf("a message of %d bytes is over the limit of %d", size, limit)
	}
	if head>>1 > uint64(limit) {
		return nil, tooLarge(head >> 1)
	}
	// The buffer grows as bytes come, so a length alone costs nothing.
	body := []byte{}
	for size := int(head >> 1); len(body) < size; {
		have := len(body)
		body = append(body, make([]byte, min(size-have, max(have, 1<<16)))...)
		if _, err := io.ReadFull(r, body[have:]); errors.Is(err, io.EOF) {
			return nil, io.ErrUnexpectedEOF
		} else if err != nil {
			return nil, err
		}
	}
	if head&1 == 0 {
		return body, nil
	}
	var header zstd.Header
	if err := header.Decode(body); err != nil {
		return nil, err
	} else if header.FrameContentSize > uint64(limit) {
		return nil, tooLarge(header.FrameContentSize)
	}
	// The expander stops at the room that it is given, whatever the body says later.
	return expander.DecodeAll(body, make([]byte, 0, header.FrameContentSize))
}
