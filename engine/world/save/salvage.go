package save

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"hash/fnv"
	"iter"
	"maps"
	"math"
	"regexp"
	"slices"

	"github.com/fxamacker/cbor/v2"

	"emberbox/engine/world/voxel"
)

// salvage reads a damaged file without bbolt. Each record carries its own checksum, so it can be believed wherever it is
// found. What is hard is to tell the pages that are in use from those that an earlier save has left behind.
type salvage struct {
	data     []byte
	pageSize int
}

// More of bbolt's layout.
const (
	metaMagic                       = 0xED0CDAED
	metaPageSizeAt, metaPageCountAt = headerSize + 8, headerSize + 40
	metaTransactionAt, metaSumAt    = headerSize + 48, headerSize + 56
	bucketHeaderSize                = 16
)

// number gives 0 beyond the end of the data.
func number(data []byte, at, width int) int {
	if at < 0 || at+width > len(data) {
		return 0
	}
	switch width {
	case 2:
		return int(binary.NativeEndian.Uint16(data[at:]))
	case 4:
		return int(binary.NativeEndian.Uint32(data[at:]))
	}
	return int(binary.NativeEndian.Uint64(data[at:]) & math.MaxInt)
}

// newSalvage gives the newest sound meta page too, or nil.
func newSalvage(data []byte) (s salvage, meta []byte) {
	s = salvage{data, 4096}
	for _, at := range []int{0, 4 << 10, 8 << 10, 16 << 10, 32 << 10, 64 << 10} { // the second page, at each system's size
		page := data[min(at, len(data)):]
		if len(page) < metaSumAt+8 || binary.NativeEndian.Uint32(page[headerSize:]) != metaMagic {
			continue
		}
		sum := fnv.New64a()
		sum.Write(page[headerSize:metaSumAt])
		if sum.Sum64() == binary.NativeEndian.Uint64(page[metaSumAt:]) && (meta == nil || number(page, metaTransactionAt, 8) > number(meta, metaTransactionAt, 8)) {
			meta, s.pageSize = page, max(512, number(page, metaPageSizeAt, 4))
		}
	}
	return s, meta
}

func (s salvage) pages() int { return (len(s.data) + s.pageSize - 1) / s.pageSize }

// page runs on to the end of the file, since the length in its header may be wrong.
func (s salvage) page(id int) []byte {
	if id < 2 || id >= s.pages() {
		return nil
	}
	return s.data[id*s.pageSize:]
}

// reachable lists the pages that the tree leads to.
func (s salvage) reachable(meta []byte) (ids []int) {
	seen := map[int]bool{}
	for queue := []int{number(meta, metaRootAt, 8)}; len(queue) > 0; queue = queue[1:] {
		id, page := queue[0], s.page(queue[0])
		if seen[id] || page == nil {
			continue
		}
		seen[id], ids = true, append(ids, id)
		if number(page, 8, 2) == branchPage {
			for i := range min(number(page, 10, 2), s.pageSize/elementSize) {
				queue = append(queue, number(page, headerSize+i*elementSize+8, 8))
			}
			continue
		}
		for key, value := range leafItems(page) {
			if isBucketName(key) {
				queue = append(queue, number(value, 0, 8))
			}
		}
	}
	return ids
}

// inUse lists the pages that are not on the list of free ones, if that can be read.
func (s salvage) inUse(meta []byte) (ids []int) {
	list := s.page(number(meta, metaFreelistAt, 8))
	if number(list, 8, 2) != freelistPage {
		return nil
	}
	at, count, free := headerSize, number(list, 10, 2), map[int]bool{}
	if count == countInFirstItem {
		at, count = at+8, min(number(list, at, 8), s.pages())
	}
	for i := range count {
		free[number(list, at+8*i, 8)] = true
	}
	for id := 2; id < min(number(meta, metaPageCountAt, 8), s.pages()); id++ {
		if !free[id] {
			ids = append(ids, id)
		}
	}
	return ids
}

func (s salvage) everyPage() (ids []int) {
	for id := 2; id < s.pages(); id++ {
		ids = append(ids, id)
	}
	return ids
}

// leafItems reads a page as a leaf, whatever its header says: the elements end where the first key begins.
func leafItems(page []byte) iter.Seq2[[]byte, []byte] {
	return func(yield func(key, value []byte) bool) {
		const longestKey = 256
		count := number(page, 10, 2)
		if first := number(page, headerSize+4, 4); first%elementSize == 0 && first/elementSize <= math.MaxUint16 {
			count = max(count, first/elementSize)
		}
		for at := headerSize; at < min(headerSize+count*elementSize, len(page)); at += elementSize {
			start, keyBytes, valueBytes := at+number(page, at+4, 4), number(page, at+8, 4), number(page, at+12, 4)
			if keyBytes == 0 || keyBytes > longestKey || start+keyBytes > len(page) {
				continue
			}
			value := page[start+keyBytes:]
			if !yield(page[start:start+keyBytes], value[:min(valueBytes, len(value))]) {
				return
			}
		}
	}
}

func isBucketName(key []byte) bool {
	return bytes.Equal(key, worldBucket) || slices.ContainsFunc(recordBuckets, func(name []byte) bool { return bytes.Equal(key, name) })
}

// found is what some pages hold.
type found struct {
	records map[recordName][]byte // that match their checksums
	broken  map[recordName]bool

	version, total uint64
}

type recordName struct{ bucket, key string }

var modID = regexp.MustCompile(`^[a-z0-9_-]+$`)

// nameOf tells a record's bucket by its key, since the pages above it may be lost.
func nameOf(key, record []byte) (_ recordName, known bool) {
	var bucket []byte
	switch {
	case (bytes.Equal(key, summaryKey) || bytes.Equal(key, landKey)) && !isModRecord(key, record):
		bucket = worldBucket
	case modID.Match(key):
		bucket = modsBucket
	case len(key) == entityKeyBytes:
		bucket = entitiesBucket
	case len(key) == chunkKeyBytes && uint(chunkPos(key).Layer()) < voxel.NumLayers:
		bucket = chunksBucket
	}
	return recordName{string(bucket), string(key)}, bucket != nil
}

// isModRecord is for a mod that is called like one of the world's own keys.
func isModRecord(key, record []byte) bool {
	var fields struct {
		Version cbor.RawMessage `cbor:"version"`
		Data    cbor.RawMessage `cbor:"data"`
	}
	return decodeRecord(key, record, &fields) == nil && fields.Data != nil
}

// collect prefers the earlier of two pages that hold one record.
func (s salvage) collect(ids []int) found {
	f := found{records: map[recordName][]byte{}, broken: map[recordName]bool{}}
	for _, id := range ids {
		// A page that only continues a long one does not begin with its own number.
		if page := s.page(id); number(page, 0, 8) == id && number(page, 8, 2) != branchPage || number(page, 8, 2) == leafPage {
			f.add(page, true)
			f.addInline(page[:min(len(page), s.pageSize*min(1+number(page, 12, 4), 2))])
		}
	}
	maps.DeleteFunc(f.broken, func(name recordName, _ bool) bool { return f.records[name] != nil })
	return f
}

func (f *found) add(page []byte, mayHoldBuckets bool) {
	for key, value := range leafItems(page) {
		name, known := nameOf(key, value)
		switch _, err := unseal(key, value); {
		case err == nil:
			if known && f.records[name] == nil {
				f.records[name] = value
			}
		case bytes.Equal(key, versionKey) && len(value) == 8:
			f.version = cmp.Or(f.version, binary.BigEndian.Uint64(value))
		case bytes.Equal(key, totalKey) && len(value) == 8:
			f.total = cmp.Or(f.total, binary.BigEndian.Uint64(value))
		case mayHoldBuckets && (isBucketName(key) || len(value) >= bucketHeaderSize+headerSize && number(value, bucketHeaderSize+8, 2) == leafPage):
			f.add(value[min(bucketHeaderSize, len(value)):], false)
		case known && number(page, 8, 2) == leafPage:
			f.broken[name] = true
		}
	}
}

// addInline finds the small buckets that lie within a page by their names, in case what points to them is damaged.
func (f *found) addInline(page []byte) {
	for _, name := range append(recordBuckets, worldBucket) {
		if _, inline, found := bytes.Cut(page, slices.Concat(name, make([]byte, bucketHeaderSize))); found {
			f.add(inline, false)
		}
	}
}

// whole reports whether the records are exactly those of one save. The summary is no part of the total.
func (f *found) whole() bool {
	var total uint64
	for name, record := range f.records {
		if name != summaryName {
			total += weight(record)
		}
	}
	return total == f.total && (total != 0 || f.records[summaryName] != nil)
}

var summaryName = recordName{string(worldBucket), string(summaryKey)}
