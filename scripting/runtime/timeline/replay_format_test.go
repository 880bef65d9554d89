package timeline_test

import (
	"bytes"
	"encoding/binary"
	"flag"
	"fmt"
	"hash/crc32"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"emberbox/engine/net/protocol"
	"emberbox/scripting/runtime/replay"
	"emberbox/scripting/runtime/timeline"
	"emberbox/tests/filetest"
)

var writeFixture = flag.Bool("write-fixture", false, "write the fixture of the current replay format")

func fixturePath(version int) string { return fmt.Sprintf("testdata/format%d.replay", version) }

func fixture(t *testing.T, version int) []byte {
	file, err := os.ReadFile(fixturePath(version))
	must(t, err)
	return file
}

// playFixture passes over the digests, since a later engine or another processor may move things a little differently.
func playFixture(t *testing.T, file []byte) *stage {
	viewer := prepare(t)
	must(t, viewer.load(file, timeline.Ignore))
	viewer.open().toTheEnd().healthy()
	return viewer
}

const diary = `local state = ember.state
ember.creature("wolf", { enemies = { "player" }, weapon = "base:sword", brain = "hunter" })
ember.projectile("dart", { lifetime = 5 })
ember.on_timer("howl", function(wolf, note) print("howl", wolf.data.name, note.times) end)
ember.on("start", function()
  state.openings = (state.openings or 0) + 1
  print("opening", state.openings, ember.get_block(2, 0, 2))
  if state.wolf then return end
  state.wolf = ember.spawn("wolf", 4, 0, 0)
  state.wolf.data.name = "Grey"
  state.wolf:set_timer("howl", 1.5, { times = 3 })
  ember.spawn("base:crate", 2000, 0, 0)
  ember.launch("dart", 0, 30, 0, 1, 20, 0)
  ember.set_block(2, 0, 2, "base:stone")
end)
ember.on("chat", function(player, text) print(player:name(), text, EDITION) end)
`

const diaryStory = "opening\t2\tbase:stone\nAda\thello\t1\nhowl\tGrey\t3\nAda\tagain\t2\nwalked\ttrue\n"

func recordFixture(t *testing.T) []byte {
	s := prepare(t)
	filetest.Enter(t)
	s.config.Sources.ModsDir = "mods" // since a replay holds the names that errors show
	s.write(files{"diary.lua": "EDITION = 1 " + diary})
	s.in("world").visit(70)
	finish := s.record()
	ada := s.reopen().owner("Ada")
	ada.Send(protocol.Request{Chat: "hello"})
	s.romp(20).save(files{"diary.lua": "EDITION = 2 " + diary})
	ada.Send(protocol.Request{Chat: "again"})
	s.romp(40).enter(`print("walked", ember.players()[1]:position() ~= 0)`)
	s.run(2).healthy()
	return finish()
}

func TestAReplayOfEveryFormatPlaysWhole(t *testing.T) {
	if *writeFixture {
		var file []byte
		t.Run("recording", func(t *testing.T) { file = recordFixture(t) })
		must(t, os.WriteFile(fixturePath(replay.Version), file, 0o644))
	}
	for version := 1; version <= replay.Version; version++ {
		if viewer := playFixture(t, fixture(t, version)); viewer.stdout.String() != diaryStory {
			t.Errorf("format %d printed:\n%s", version, &viewer.stdout)
		}
	}
}

func TestANewerFormatAndOtherFilesAreRefused(t *testing.T) {
	_, blocks, _ := bytes.Cut(fixture(t, replay.Version), []byte("\n"))
	for line, want := range map[string]string{
		fmt.Sprint("Emberbox replay ", replay.Version+1): "made by a newer Emberbox",
		"Emberbox replay 0": "its format number makes no sense",
		"Emberbox world 1":  "this is not an Emberbox replay",
	} {
		_, err := replay.Parse("bug.replay", append([]byte(line+"\n"), blocks...))
		filetest.Refused(t, err, "bug.replay: ", want)
	}
}

func TestAReplayThatIsCutAtAnyBytePlaysUpToTheCutOrSaysThatItCannot(t *testing.T) {
	t.Parallel()
	file := fixture(t, replay.Version)
	played := map[int64]bool{}
	for cut := range file {
		r, err := replay.Parse("bug.replay", file[:cut])
		if err != nil {
			if text := err.Error(); len(played) > 0 || !strings.Contains(text, "cut off") && !strings.Contains(text, "not an Emberbox replay") {
				t.Fatalf("cut at %d: %v", cut, err)
			}
		} else if !played[r.Last] {
			played[r.Last] = true
			viewer := playFixture(t, file[:cut])
			if !r.Cut || viewer.world.Tick != r.Last || !strings.HasPrefix(diaryStory, viewer.stdout.String()) {
				t.Errorf("cut at %d, it played to tick %d of %d, and printed:\n%s", cut, viewer.world.Tick, r.Last, &viewer.stdout)
			}
		}
	}
	if len(played) < 2 {
		t.Errorf("it played only to %v", played)
	}
}

func TestAReplayHoldsNoPasswordFingerprintOrKey(t *testing.T) {
	t.Parallel()
	s := prepare(t, files{
		"m/init.lua": `ember.on("join", function(p) ember.state[p:name()] = p end) -- in plain sight`,
		"m/mine.key": `ed25519_seed = "secret seed"`, "m/data/notes.txt": "-----BEGIN PRIVATE KEY-----\nsecret pem",
		"m/identity.toml": `ed25519_seed = "secret identity"`, "m/world/world.db": "secret world",
	})
	s.in(t.TempDir()).guest("Ada")
	s.leave(s.guest("Bea"))
	finish := s.record()
	s.reopen().guest("Cy")
	var all []byte
	for _, b := range unpack(t, finish()) {
		all = append(all, b.data...)
	}
	for text, wanted := range map[string]bool{"in plain sight": true, "Bea": true, "Cy": true, "sesame": false, "key of": false, "secret": false} {
		if bytes.Contains(all, []byte(text)) != wanted {
			t.Errorf("whether it holds %q should be %v", text, wanted)
		}
	}
}

// block is a part of a replay, unpacked.
type block struct {
	kind         byte
	prefix, data []byte
}

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

func unpack(t *testing.T, file []byte) (blocks []block) {
	decoder, err := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1))
	must(t, err)
	defer decoder.Close()
	for _, rest, _ := bytes.Cut(file, []byte("\n")); len(rest) > 0; {
		b, payload := block{kind: rest[0]}, rest[9:][:binary.BigEndian.Uint32(rest[1:])]
		frame := bytes.Index(payload, []byte("\x28\xb5\x2f\xfd"))
		b.prefix = payload[:frame]
		b.data, err = decoder.DecodeAll(payload[frame:], nil)
		must(t, err)
		blocks, rest = append(blocks, b), rest[9+len(payload):]
	}
	return blocks
}

// pack stores each block's data in a zstd frame without compressing it.
func pack(blocks []block) []byte {
	file := fmt.Appendf(nil, "Emberbox replay %d\n", replay.Version)
	for _, b := range blocks {
		size := binary.LittleEndian.AppendUint32(nil, uint32(len(b.data)))
		lastRawBlock := binary.LittleEndian.AppendUint32(nil, uint32(len(b.data))<<3|1)[:3]
		payload := slices.Concat(b.prefix, []byte("\x28\xb5\x2f\xfd\xa0"), size, lastRawBlock, b.data)
		file = binary.BigEndian.AppendUint32(append(file, b.kind), uint32(len(payload)))
		file = append(binary.BigEndian.AppendUint32(file, crc32.Update(uint32(b.kind), castagnoli, payload)), payload...)
	}
	return file
}
