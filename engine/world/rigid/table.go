package rigid

import (
	"iter"
	"math/bits"
)

// table lists indices under keys. Unlike a map it is cheap to fill anew in every step.
type table struct {
	heads   []int32 // one more than an index of entries, or 0
	entries []tableEntry
	shift   uint
}

type tableEntry struct {
	key         uint64
	value, next int32
}

const golden = 0x9E3779B97F4A7C15

// reset empties it. It holds more than the expected number of entries, but more slowly.
func (t *table) reset(expected int) {
	size := bits.Len(uint(expected+expected/2) | 15)
	t.heads, t.entries, t.shift = resized(t.heads, 1<<size), t.entries[:0], uint(64-size)
	clear(t.heads)
}

func (t *table) add(key uint64, value int) {
	head := &t.heads[key*golden>>t.shift]
	t.entries = append(t.entries, tableEntry{key, int32(value), *head})
	*head = int32(len(t.entries))
}

// all goes through a key's values, the latest first.
func (t *table) all(key uint64) iter.Seq[int] {
	return func(yield func(int) bool) {
		for at := t.heads[key*golden>>t.shift]; at != 0; {
			entry := t.entries[at-1]
			if entry.key == key && !yield(int(entry.value)) {
				return
			}
			at = entry.next
		}
	}
}

func (t *table) find(key uint64) (value int, ok bool) {
	for value := range t.all(key) {
		return value, true
	}
	return 0, false
}

// pairKey is the same either way round. Other pairs may share it.
func pairKey(a, b uint64) uint64 { return bits.RotateLeft64(min(a, b)*golden, 32) + max(a, b) }

// resized has a length, and holds anything.
func resized[T any](list []T, length int) []T {
	if length > cap(list) {
		return make([]T, length, length+length/2)
	}
	return list[:length]
}

// extend adds an element that holds anything, to spare copying a large one in.
func extend[T any](list *[]T) *T {
	if len(*list) == cap(*list) {
		*list = append(*list, *new(T))
	} else {
		*list = (*list)[:len(*list)+1]
	}
	return &(*list)[len(*list)-1]
}

// sets are disjoint sets of indices. The root of each is its least.
type sets []int32

func (s *sets) reset(count int) {
	*s = resized(*s, count)
	for i := range *s {
		(*s)[i] = int32(i)
	}
}

func (s sets) root(i int) int {
	for int(s[i]) != i {
		s[i] = s[s[i]]
		i = int(s[i])
	}
	return i
}

func (s sets) join(a, b int) {
	a, b = s.root(a), s.root(b)
	s[max(a, b)] = int32(min(a, b))
}
