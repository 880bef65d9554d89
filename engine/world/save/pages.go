package save

import (
	"encoding/binary"
	"errors"
	"os"
)

// The layout of bbolt's pages, which are in the machine's byte order.
const (
	headerSize, elementSize = 16, 16
	metaRootAt              = headerSize + 16
	metaFreelistAt          = headerSize + 32
	countInFirstItem        = 0xffff

	branchPage, leafPage, freelistPage = 0x01, 0x02, 0x10
	bucketElement                      = 0x01
)

var errPages = errors.New("its pages do not fit together")

// pageWalk makes sure that each page is used once at most. bbolt's own check trusts the lengths in page headers,
// so one flipped bit can keep it running for hours.
type pageWalk struct {
	file *os.File
	size uint64 // of a page
	used []bool
}

// checkPages walks the tree and the free list of one transaction. It may panic on a page whose inside is damaged.
func checkPages(path string, pageSize int, fileSize int64, transaction int) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	w := &pageWalk{file, uint64(pageSize), make([]bool, fileSize/int64(pageSize))}
	meta, err := w.claim(uint64(transaction % 2))
	if err != nil {
		return err
	}
	w.used[0], w.used[1] = true, true
	if err := w.tree(binary.NativeEndian.Uint64(meta.data[metaRootAt:])); err != nil {
		return err
	}
	return w.freelist(binary.NativeEndian.Uint64(meta.data[metaFreelistAt:]))
}

type page struct {
	flags, count int
	data         []byte
}

func pageOf(data []byte) page {
	return page{int(binary.NativeEndian.Uint16(data[8:])), int(binary.NativeEndian.Uint16(data[10:])), data}
}

func (w *pageWalk) use(id uint64) bool {
	if id >= uint64(len(w.used)) || w.used[id] {
		return false
	}
	w.used[id] = true
	return true
}

func (w *pageWalk) claim(id uint64) (page, error) {
	var header [headerSize]byte
	if _, err := w.file.ReadAt(header[:], int64(id*w.size)); err != nil || binary.NativeEndian.Uint64(header[:]) != id {
		return page{}, errPages
	}
	length := 1 + uint64(binary.NativeEndian.Uint32(header[12:]))
	for i := range length {
		if !w.use(id + i) {
			return page{}, errPages
		}
	}
	data := make([]byte, length*w.size)
	_, err := w.file.ReadAt(data, int64(id*w.size))
	return pageOf(data), err
}

func (w *pageWalk) tree(id uint64) error {
	p, err := w.claim(id)
	if err != nil {
		return err
	}
	return w.elements(p)
}

// elements checks that each key and value lies within its page, and follows those that lead to further pages.
func (w *pageWalk) elements(p page) (err error) {
	if p.flags != branchPage && p.flags != leafPage || headerSize+p.count*elementSize > len(p.data) {
		return errPages
	}
	for i := 0; i < p.count && err == nil; i++ {
		element := p.data[headerSize+i*elementSize:]
		field := func(n int) int { return int(binary.NativeEndian.Uint32(element[4*n:])) }
		switch {
		case p.flags == branchPage && field(0)+field(1) > len(element):
			err = errPages
		case p.flags == branchPage:
			err = w.tree(binary.NativeEndian.Uint64(element[8:]))
		case field(1)+field(2)+field(3) > len(element):
			err = errPages
		case field(0)&bucketElement != 0:
			err = w.bucket(element[field(1)+field(2):][:field(3)])
		}
	}
	return err
}

// bucket takes its root page's number, a counter, and for a small bucket, which has no page of its own, the page itself.
func (w *pageWalk) bucket(value []byte) error {
	if root := binary.NativeEndian.Uint64(value); root != 0 {
		return w.tree(root)
	}
	return w.elements(pageOf(value[16:]))
}

func (w *pageWalk) freelist(id uint64) error {
	p, err := w.claim(id)
	if err != nil || p.flags != freelistPage {
		return errPages
	}
	ids, count := p.data[headerSize:], uint64(p.count)
	if count == countInFirstItem {
		ids, count = ids[8:], binary.NativeEndian.Uint64(ids)
	}
	for i := range count {
		if !w.use(binary.NativeEndian.Uint64(ids[8*i:])) {
			return errPages
		}
	}
	return nil
}
