package vox

import (
	"encoding/binary"
	"fmt"
)

const maxAttributes = 256

// reader keeps its first error, and gives zeros after it.
type reader struct {
	data []byte
	err  error
}

func (r *reader) fail(format string, args ...any) {
	if r.err == nil {
		r.data, r.err = nil, fmt.Errorf(format, args...)
	}
}

func (r *reader) bytes(n int) []byte {
	if n < 0 || n > len(r.data) {
		r.fail("it is cut short: %d bytes are needed where %d remain", uint32(n), len(r.data))
		return nil
	}
	taken := r.data[:n]
	r.data = r.data[n:]
	return taken
}

func (r *reader) int() int32 {
	if b := r.bytes(4); len(b) == 4 {
		return int32(binary.LittleEndian.Uint32(b))
	}
	return 0
}

// count reads the length of a list whose entries take at least a number of bytes each.
func (r *reader) count(each int) int {
	n := int(r.int())
	if n < 0 || n > len(r.data)/each {
		r.fail("it is cut short: it lists %d entries in %d bytes", uint32(n), len(r.data))
		return 0
	}
	return n
}

func (r *reader) string() string { return string(r.bytes(int(r.int()))) }

func (r *reader) dict() map[string]string {
	n := r.count(8)
	if n > maxAttributes {
		r.fail("it has %d attributes; the most is %d", n, maxAttributes)
		return nil
	}
	dict := make(map[string]string, n)
	for range n {
		key := r.string()
		dict[key] = r.string()
	}
	return dict
}

func (r *reader) chunk() (id string, content, children []byte) {
	id = string(r.bytes(4))
	contentSize, childrenSize := r.int(), r.int()
	return id, r.bytes(int(contentSize)), r.bytes(int(childrenSize))
}
