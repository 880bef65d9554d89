package replay

import (
	"bufio"
	"cmp"
	"errors"
	"io"
	"slices"
	"sync/atomic"

	"emberbox/engine/world/save"
	"emberbox/scripting/mod"
)

// Recording is what a recorder is made with.
type Recording struct {
	Header Header
	// World gives the records of the world as it was opened, from any goroutine. It is nil for one that is not saved.
	World func() ([]save.Record, error)
	// File, if set, is written as the game goes.
	File io.Writer
	// Room is the bytes for keeping the whole game in memory, so that it can be exported. It may be 0.
	Room int64
}

// Recorder packs and writes on a goroutine of its own. Its methods are for one other.
type Recorder struct {
	Recording
	work    chan func()
	stopped chan struct{}
	held    atomic.Int64
	full    atomic.Bool
	failure atomic.Pointer[error] // of the file

	// These belong to the goroutine.
	packer packer
	file   *writer
	kept   []packed
	files  map[*mod.File]bool // that kept holds
}

// The game waits for a disk that is this many stretches behind.
const queuedStretches = 1024

// NewRecorder has written the opening of the file, if there is one, when it returns.
func NewRecorder(recording Recording) *Recorder {
	r := &Recorder{Recording: recording, work: make(chan func(), queuedStretches), stopped: make(chan struct{}), files: map[*mod.File]bool{}}
	r.full.Store(r.Room <= 0)
	if r.File != nil {
		r.file = r.begin(r.File, r.Header)
		r.noteFailure()
	}
	go func() {
		defer close(r.stopped)
		for work := range r.work {
			work()
		}
	}()
	return r
}

func (r *Recorder) begin(out io.Writer, header Header) *writer {
	var world []save.Record
	if r.World != nil {
		var err error
		if world, err = r.World(); err != nil {
			return &writer{err: err}
		}
	}
	return newWriter(out, header, world)
}

func (r *Recorder) noteFailure() {
	if r.file.err != nil {
		r.failure.Store(&r.file.err)
		r.file = nil
	}
}

// Failure says why the file is no longer being written, if so.
func (r *Recorder) Failure() error {
	if err := r.failure.Load(); err != nil {
		return *err
	}
	return nil
}

// Idle reports that there is nothing left to record for.
func (r *Recorder) Idle() bool { return r.full.Load() && (r.File == nil || r.Failure() != nil) }

// Exportable reports whether the whole game is still in memory.
func (r *Recorder) Exportable() bool { return !r.full.Load() }

// Held is about the bytes that are kept in memory.
func (r *Recorder) Held() int64 { return r.held.Load() }

// Add takes the next stretch for its own.
func (r *Recorder) Add(s Stretch) {
	r.work <- func() {
		blocks, err := r.packer.pack(s)
		if r.file != nil {
			r.file.err = err
			for _, p := range blocks {
				r.file.stretch(p)
			}
			r.noteFailure()
		}
		if !r.full.Load() {
			r.keep(s, blocks)
		}
		if err != nil || r.Held() > r.Room {
			r.full.Store(true)
			r.kept, r.files = nil, nil
			r.held.Store(0)
		}
	}
}

func (r *Recorder) keep(s Stretch, blocks []packed) {
	const packedBytes, modBytes, fileBytes = 96, 256, 128
	for last := len(r.kept) - 1; s.Rewound && last >= 0 && r.kept[last].from >= s.From; last-- {
		r.held.Add(-int64(packedBytes + len(r.kept[last].block)))
		r.kept = slices.Delete(r.kept, last, last+1)
	}
	for _, p := range blocks {
		bytes := packedBytes + len(p.block)
		for _, offer := range p.offers {
			for _, m := range offer.Mods {
				for _, file := range m.Files() {
					if !r.files[file] {
						r.files[file], bytes = true, bytes+fileBytes+len(file.Raw)
					}
				}
				bytes += modBytes
			}
		}
		r.held.Add(int64(bytes))
		r.kept = append(r.kept, p)
	}
}

// ErrTooLong says that the game has outgrown the room for keeping it.
var ErrTooLong = errors.New("this game has run too long to be held in memory from its opening")

// Export writes all that has been added as a replay, and then calls done from another goroutine.
func (r *Recorder) Export(out io.Writer, viewFrom int64, follow string, done func(error)) {
	r.work <- func() {
		if r.full.Load() {
			done(ErrTooLong)
			return
		}
		header, buffered := r.Header, bufio.NewWriter(out)
		header.ViewFrom, header.Follow = viewFrom, follow
		w := r.begin(buffered, header)
		for i := 0; i < len(r.kept) && w.err == nil; i++ {
			w.stretch(r.kept[i])
		}
		done(cmp.Or(w.end(), buffered.Flush()))
	}
}

// Close waits for all that was asked, and ends the file.
func (r *Recorder) Close() error {
	close(r.work)
	<-r.stopped
	if r.file != nil {
		return r.file.end()
	}
	return r.Failure()
}
