package sound

import (
	"bytes"
	"fmt"
)

const (
	pageHeaderSize = 27
	noPosition     = -1
)

// The flags of a page.
const (
	pageContinues = 1 << iota // it starts in the middle of a packet
	pageBegins                // its stream
	pageEnds
)

// page is one whole page of an Ogg file.
type page []byte

func (p page) has(flag byte) bool { return p[5]&flag != 0 }
func (p page) position() int64    { return int64(little.Uint64(p[6:])) } // in samples, after its last whole packet
func (p page) serial() uint32     { return little.Uint32(p[14:]) }
func (p page) segments() []byte   { return p[pageHeaderSize:][:p[26]] }
func (p page) body() []byte       { return p[pageHeaderSize+int(p[26]):] }

// hash/crc32 has only the reflected forms.
var checksumTable = func() (table [256]uint32) {
	for i := range table {
		table[i] = uint32(i) << 24
		for range 8 {
			table[i] = table[i]<<1 ^ table[i]>>31*0x04c11db7
		}
	}
	return table
}()

func (p page) intact() bool {
	var sum uint32
	for _, part := range [][]byte{p[:22], {0, 0, 0, 0}, p[26:]} {
		for _, b := range part {
			sum = sum<<8 ^ checksumTable[byte(sum>>24)^b]
		}
	}
	return sum == little.Uint32(p[22:])
}

// nextPage passes over whatever lies between pages, as players do. It gives nil after the last.
func nextPage(data []byte) (p page, rest []byte, err error) {
	data = skipID3(data)
	start := bytes.Index(data, []byte("OggS\x00"))
	if start < 0 {
		return nil, nil, nil
	}
	data = data[start:]
	size := pageHeaderSize
	if len(data) >= size {
		size += int(data[26])
	}
	if len(data) >= size {
		for _, segment := range page(data).segments() {
			size += int(segment)
		}
	}
	switch {
	case len(data) < size:
		return nil, nil, fmt.Errorf("%w: it is cut short", errDamagedOgg)
	case !page(data[:size]).intact():
		return nil, nil, fmt.Errorf("%w: a page has the wrong checksum", errDamagedOgg)
	}
	return data[:size], data[size:], nil
}
