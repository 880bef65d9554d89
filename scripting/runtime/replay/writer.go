package replay

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"io"
	"maps"
	"slices"

	"emberbox/engine/world/save"
	"emberbox/engine/world/sim"
	"emberbox/scripting/mod"
	"emberbox/scripting/runtime/host"
)

// packed is a stretch as a block, and the offers that it names.
type packed struct {
	from   int64
	block  []byte
	offers map[int]*host.Offer
}

// packer numbers offers as it meets them.
type packer struct {
	last   *host.Offer
	number int
}

// pack changes the entries, and gives several blocks for a stretch that is too large for one.
func (p *packer) pack(s Stretch) ([]packed, error) {
	entries, offers := s.Entries, map[int]*host.Offer{}
	for i := range entries {
		if command := entries[i].Command; command != nil && command.Kind == sim.Control {
			entries[i].Command, entries[i].Controls = nil, packControls(command)
		}
		if offer := entries[i].Offer; offer != nil {
			if offer != p.last {
				p.last, p.number = offer, p.number+1
			}
			entries[i].OfferNumber, offers[p.number] = p.number, offer
		}
	}
	data, err := entriesCodec.Encode(&entries)
	switch {
	case err != nil:
		return nil, err
	case len(data) <= maxStretchBytes:
		return []packed{{s.From, block(stretchBlock, s.prefix(), data), offers}}, nil
	case len(entries) == 1:
		return nil, fmt.Errorf("a command takes more than %d MB", maxStretchBytes>>20)
	}
	half := len(entries) / 2
	first, err := p.pack(Stretch{s.From, entries[half].Tick, s.Rewound, entries[:half]})
	if err != nil {
		return nil, err
	}
	second, err := p.pack(Stretch{entries[half].Tick, s.To, false, entries[half:]})
	return append(first, second...), err
}

func (s *Stretch) prefix() []byte {
	prefix := binary.AppendUvarint(binary.AppendUvarint(nil, uint64(s.From)), uint64(s.To-s.From))
	if s.Rewound {
		return append(prefix, 1)
	}
	return append(prefix, 0)
}

// writer only appends, so that whatever part of a file reaches the disk is a replay. It keeps its first error.
type writer struct {
	out io.Writer
	err error

	written, unpacked int64
	contents          map[[32]byte]int // the numbers of the files' bytes
	numbers           map[*mod.File]int
	offers            map[int]bool
}

func newWriter(out io.Writer, header Header, world []save.Record) *writer {
	const recordsBytes, recordsAtOnce = 1 << 20, 10_000
	w := &writer{out: out, contents: map[[32]byte]int{}, numbers: map[*mod.File]int{}, offers: map[int]bool{}}
	w.write(fmt.Appendf(nil, "%s%d\n", magic, Version))
	w.encoded(headerBlock)(headerCodec.Encode(&header))
	for len(world) > 0 {
		count := 0
		for bytes := 0; count < min(len(world), recordsAtOnce) && bytes < recordsBytes; count++ {
			bytes += len(world[count].Value)
		}
		w.encoded(worldBlock)(worldCodec.Encode(new(world[:count])))
		world = world[count:]
	}
	return w
}

var errTooLarge = fmt.Errorf("a replay may take at most %d MB", MaxBytes>>20)

func (w *writer) write(data []byte) {
	w.written += int64(len(data))
	if w.err == nil && max(w.written, w.unpacked) > MaxBytes {
		w.err = errTooLarge
	}
	if w.err == nil {
		_, w.err = w.out.Write(data)
	}
}

// encoded gives a function that takes an encoder's results.
func (w *writer) encoded(kind blockKind) func(data []byte, err error) {
	return func(data []byte, err error) {
		w.err, w.unpacked = cmp.Or(w.err, err), w.unpacked+int64(len(data))
		w.write(block(kind, nil, data))
	}
}

func (w *writer) stretch(p packed) {
	for _, number := range slices.Sorted(maps.Keys(p.offers)) {
		if !w.offers[number] {
			w.offers[number] = true
			w.offer(number, p.offers[number])
		}
	}
	w.write(p.block)
}

func (w *writer) offer(number int, offer *host.Offer) {
	before := w.numbers
	w.numbers = map[*mod.File]int{} // so that no file of an older offer is held
	stored := storeOffer(offer, func(file *mod.File) int {
		known, met := before[file]
		if !met {
			known = w.content(file.Raw)
		}
		w.numbers[file] = known
		return known
	})
	stored.Number = number
	w.encoded(offerBlock)(offerCodec.Encode(&stored))
}

func (w *writer) content(raw []byte) int {
	hash := sha256.Sum256(raw)
	if _, met := w.contents[hash]; !met {
		w.contents[hash] = len(w.contents)
		w.encoded(fileBlock)(raw, nil)
	}
	return w.contents[hash]
}

func (w *writer) end() error {
	w.write(block(endBlock, nil, nil))
	return w.err
}
