// Package snapshot puts values back as they were. It does so in place, so every pointer to them stays good.
package snapshot

import (
	"maps"
	"reflect"
	"slices"
)

// About what it takes to remember anything at all, and an entry of a map.
const stepBytes, entryBytes = 64, 16

// Snapshot can be restored any number of times. The zero value holds nothing.
type Snapshot struct {
	// Bytes is about the memory that it holds, which also measures the work of taking it.
	Bytes int64
	// Parts are restored with it, but may be shared with other snapshots and are not counted in Bytes.
	Parts []*Snapshot
	steps []func()
}

// Restore puts everything back, in the order in which it was kept.
func (s *Snapshot) Restore() {
	for _, step := range s.steps {
		step()
	}
}

// OnRestore adds a step of the caller's own, which holds some bytes.
func (s *Snapshot) OnRestore(bytes int, step func()) {
	s.Bytes, s.steps = s.Bytes+int64(bytes+stepBytes), append(s.steps, step)
}

// Include adds a part.
func (s *Snapshot) Include(part *Snapshot) {
	s.Parts = append(s.Parts, part)
	s.OnRestore(0, part.Restore)
}

func sizeOf[T any]() int { return int(reflect.TypeFor[T]().Size()) }

// Value keeps what a pointer points to, if anything. That includes which slices and maps it has, but not what is in them.
func Value[T any](s *Snapshot, pointer *T) {
	if pointer != nil {
		kept := *pointer
		s.OnRestore(sizeOf[T](), func() { *pointer = kept })
	}
}

// Values is Value for many pointers, at less cost. It takes the list for its own.
func Values[T any](s *Snapshot, pointers []*T) {
	kept := make([]T, len(pointers))
	for i, pointer := range pointers {
		kept[i] = *pointer
	}
	s.OnRestore(len(kept)*(sizeOf[T]()+sizeOf[*T]()), func() {
		for i, pointer := range pointers {
			*pointer = kept[i]
		}
	})
}

// Slice keeps the items of a slice.
func Slice[T any](s *Snapshot, items []T) {
	if len(items) > 0 {
		kept := slices.Clone(items)
		s.OnRestore(len(kept)*sizeOf[T](), func() { copy(items, kept) })
	}
}

// Map keeps the entries of a map.
func Map[K comparable, V any](s *Snapshot, entries map[K]V) {
	if entries == nil {
		return
	}
	var kept map[K]V
	if len(entries) > 0 {
		kept = maps.Clone(entries)
	}
	s.OnRestore(len(kept)*(sizeOf[K]()+sizeOf[V]()+entryBytes), func() {
		clear(entries)
		maps.Copy(entries, kept)
	})
}
