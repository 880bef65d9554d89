package timeline_test

import (
	"encoding/binary"
	"flag"
	"hash/crc32"
	"math"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/fxamacker/cbor/v2"

	"emberbox/engine/core/defs"
	"emberbox/engine/world/combat"
	"emberbox/scripting/runtime/game"
	"emberbox/scripting/runtime/replay"
	"emberbox/scripting/runtime/timeline"
)

var damages = flag.Int("damages", 100, "how many damaged replays to play")

// CBOR's major types.
const (
	cborBytes, cborText, cborArray, cborTag, cborOther = 2, 3, 4, 6, 7
)

// valuesIn lists where each value in some CBOR begins and ends, but for the names of fields.
func valuesIn(data []byte) (spans [][2]int) {
	for at := 0; at < len(data); {
		rest, err := cbor.UnmarshalFirst(data[at:], new(cbor.RawMessage))
		if err != nil {
			return spans
		}
		major, extra, end := data[at]>>5, data[at]&31, len(data)-len(rest)
		if major != cborText {
			spans = append(spans, [2]int{at, end})
		}
		switch {
		case major < cborArray || major > cborTag:
			at = end
		case extra < 24:
			at++
		default:
			at += 1 + 1<<(extra-24)
		}
	}
	return spans
}

var (
	oddIntegers = []any{0, 1, 2, 7, -1, 255, 65535, math.MaxInt32, uint32(math.MaxUint32), int64(1 << 40), int64(math.MaxInt64), int64(math.MinInt64)}
	oddFloats   = []float64{0, -1, 1e-300, 1e9, -1e18, 1e300, math.Inf(1), math.NaN()}
)

func pick[T any](random *rand.Rand, from []T) T { return from[random.IntN(len(from))] }

// spoil changes one value, mostly to another of its type, so that the damage gets past the decoder.
func spoil(random *rand.Rand, data []byte) []byte {
	spans := valuesIn(data)
	if len(spans) == 0 {
		return scribble(random, data)
	}
	span := pick(random, spans)
	old := data[span[0]:span[1]]
	var odd any
	switch major := old[0] >> 5; {
	case random.IntN(10) == 0:
	case random.IntN(4) == 0:
		other := pick(random, slices.DeleteFunc(spans, func(s [2]int) bool { return data[s[0]]>>5 != major }))
		odd = cbor.RawMessage(data[other[0]:other[1]])
	case major < cborBytes:
		odd = pick(random, oddIntegers)
	case major == cborBytes:
		var text []byte
		_ = cbor.Unmarshal(old, &text) // it is one
		odd = scribble(random, text)
	case major == cborArray:
		var items []cbor.RawMessage
		if _ = cbor.Unmarshal(old, &items); len(items) > 0 {
			odd = pick(random, [][]cbor.RawMessage{items[1:], append(items, items[0])})
		}
	case major == cborOther && len(old) == 1:
		odd = random.IntN(2) == 0
	case major == cborOther:
		odd = pick(random, oddFloats)
	}
	encoded, _ := cbor.Marshal(odd)
	return slices.Concat(data[:span[0]], encoded, data[span[1]:])
}

// scribble damages bytes that are not CBOR, such as packed controls, whose numbers are counted from the end.
func scribble(random *rand.Rand, data []byte) []byte {
	data = slices.Clone(data)
	switch number := len(data) - 12 - 8*random.IntN(5); {
	case len(data) == 0:
		return []byte{0xff}
	case random.IntN(4) == 0:
		return data[:random.IntN(len(data))]
	case number >= 0 && random.IntN(2) == 0:
		binary.BigEndian.PutUint64(data[number:], math.Float64bits(pick(random, oddFloats)))
	default:
		data[random.IntN(len(data))] = byte(random.Uint32())
	}
	return data
}

// spoilRecord damages one record of a world, and mends its checksum.
func spoilRecord(t *testing.T, random *rand.Rand, data []byte) []byte {
	var records []map[string][]byte
	must(t, cbor.Unmarshal(data, &records))
	record := pick(random, records)
	payload := spoil(random, record["value"][4:])
	record["value"] = append(binary.BigEndian.AppendUint32(nil, crc32.Checksum(slices.Concat(record["key"], payload), castagnoli)), payload...)
	data, err := cbor.Marshal(records)
	must(t, err)
	return data
}

// watchBriefly plays a replay for a viewer, with a seek back, and gives what stopped it.
func watchBriefly(t *testing.T, config game.Config, file []byte) error {
	s := &stage{t: t, config: config}
	if err := s.load(file, timeline.Report); err != nil {
		return err
	}
	g := game.Open(s.config)
	defer g.Close()
	viewer := g.Watch("Viewer")
	for tick := range 80 {
		if g.Server.Tick(); tick == 10 {
			_ = g.Timeline.GoTo(g.Host.World.Tick - 5) // a failure is also kept
		}
		_ = viewer.Update(defs.TickSeconds, func() combat.Controls { return combat.Controls{} }) // it may refuse what it is shown
	}
	return g.Timeline.Failure()
}

func TestDamageBehindValidChecksumsIsToldOfAndNeverCrashesTheViewer(t *testing.T) {
	t.Parallel()
	whole, config := unpack(t, fixture(t, replay.Version)), prepare(t).config
	playFixture(t, pack(whole))
	told := 0
	for seed := range *damages {
		random, blocks := rand.New(rand.NewPCG(uint64(seed), 1)), slices.Clone(whole)
		kind := "HWWWWOSSS"[seed%9]
		b := &blocks[random.IntN(len(blocks))]
		for b.kind != kind {
			b = &blocks[random.IntN(len(blocks))]
		}
		switch {
		case kind == 'W':
			b.data = spoilRecord(t, random, b.data)
		case kind == 'S' && random.IntN(10) == 0:
			b.prefix = scribble(random, b.prefix)
		default:
			b.data = spoil(random, b.data)
		}
		func() {
			defer func() {
				if caught := recover(); caught != nil {
					t.Errorf("seed %d: %v\n%s", seed, caught, debug.Stack())
				}
			}()
			if err := watchBriefly(t, config, pack(blocks)); err != nil {
				if told++; !strings.HasPrefix(err.Error(), "bug.replay: ") {
					t.Errorf("seed %d: %v", seed, err)
				}
			}
		}()
	}
	if told < *damages/4 {
		t.Errorf("only %d of %d were noticed", told, *damages)
	}
}
