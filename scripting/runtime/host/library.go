package host

import (
	"strings"
	"sync"

	"emberbox/scripting/mod"
	"emberbox/scripting/runtime/catalog"
	"emberbox/scripting/vm"
)

// library holds the mods being loaded or run.
type library struct {
	*Cache
	mods map[string]*mod.Mod
}

// Cache holds compiled files and decoded definitions. The zero value is ready, for one host at a time.
type Cache struct {
	builder catalog.Builder

	mutex  sync.Mutex
	chunks map[chunkKey]compiled
}

type chunkKey struct {
	display string
	hash    [32]byte
}

type compiled struct {
	chunk *vm.Chunk
	err   error
}

func (l *library) Mod(id string) *mod.Mod { return l.mods[id] }

// Compile is safe from any goroutine.
func (l *library) Compile(file *mod.File) (*vm.Chunk, error) {
	key := chunkKey{file.Display, file.Hash}
	l.mutex.Lock()
	result, known := l.chunks[key]
	l.mutex.Unlock()
	if !known {
		result.chunk, result.err = vm.Compile(file.Display, file.Data)
		l.mutex.Lock()
		if l.chunks == nil {
			l.chunks = map[chunkKey]compiled{}
		}
		l.chunks[key] = result
		l.mutex.Unlock()
	}
	return result.chunk, result.err
}

// keep forgets the compiled files that are in none of some mods.
func (l *library) keep(mods []*mod.Mod) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	kept := make(map[chunkKey]compiled, len(l.chunks))
	for _, m := range mods {
		for _, file := range m.Files() {
			key := chunkKey{file.Display, file.Hash}
			if result, known := l.chunks[key]; known {
				kept[key] = result
			}
		}
	}
	l.chunks = kept
}

func isLua(file *mod.File) bool { return strings.HasSuffix(strings.ToLower(file.Name), ".lua") }

// Precompile does the part of a reload that need not hold up the game. It is safe from any goroutine.
func (h *Host) Precompile(set mod.Set) {
	for _, m := range set.Mods {
		for _, file := range m.Files() {
			if isLua(file) {
				_, _ = h.library.Compile(file) // an error is kept for whoever loads the file
			}
		}
	}
}
