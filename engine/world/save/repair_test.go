package save_test

import (
	"bytes"
	"flag"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"emberbox/engine/core/entity"
	"emberbox/engine/world/save"
	"emberbox/engine/world/sim"
	"emberbox/engine/world/voxel"
)

const villagers = 300

func villager(i int, age int) *sim.Entity {
	return &sim.Entity{Record: sim.Record{Handle: 1<<32 | entity.Handle(i), Role: entity.Furniture, Def: "m:villager", Age: age, Label: strings.Repeat("n", 40)}}
}

// village is a file with a tree of several levels, long records, and pages that hold earlier moments. In the last, every
// entity is 3 ticks old and the first ten are gone.
func village(t *testing.T) []byte {
	store := open(t, t.TempDir())
	for tick := int64(1); tick <= 3; tick++ {
		c := &sim.Checkpoint{Number: tick, Land: specimen().Land, Summary: specimen().Summary}
		c.Summary.Tick, c.Summary.Generations = tick, slices.Repeat([]uint32{1}, villagers)
		for i := range villagers {
			if e := villager(i, int(tick)); tick == 3 && i < 10 {
				c.Removed = append(c.Removed, e.Handle)
			} else {
				c.Entities = append(c.Entities, e)
			}
		}
		for x := range int32(20) {
			c.Edits = append(c.Edits, voxel.ChunkEdits{Pos: voxel.ChunkPos{X: x}, Changed: voxel.Edits{{First: uint16(2 * tick), Last: uint16(2 * tick), Block: 1}}})
		}
		store.Save(c, map[string]string{"long": strings.Repeat("x", 9000), "eightlet": "b", "twelveletter": "c"})
		for written := int64(0); written != tick; written, _ = store.Poll() {
			runtime.Gosched()
		}
	}
	must(t, store.Close())
	data, err := os.ReadFile(filepath.Join(store.Dir, save.FileName))
	must(t, err)
	return bytes.TrimRight(data, "\x00")
}

// missing counts the records of the village that a world lacks, or has from an earlier moment.
func missing(t *testing.T, dir string) (count int) {
	store := open(t, dir)
	defer store.Close()
	_, unloaded, edited := store.Contents()
	count = villagers - 10 + 20 + 3 - len(store.Mods)
	for _, u := range unloaded {
		if store.Entity(u.Handle).Age == 3 {
			count--
		} else if u.Handle.Index() < 10 {
			count++
		}
	}
	for _, pos := range edited {
		if len(store.Edits(pos)) == 3 {
			count--
		}
	}
	return count
}

func worldOf(t *testing.T, data []byte) (dir string) {
	dir = t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, save.FileName), data, 0o644))
	return dir
}

func TestRepairLosesAtMostOneRecordToAFlippedBitAndSaysSo(t *testing.T) {
	const page = 4096
	whole, random, repaired := village(t), rand.New(rand.NewPCG(1, 2)), 0
	whole = append(whole, make([]byte, 2*page-len(whole)%page)...)
	for range *flips {
		data := bytes.Clone(whole)
		// Past the two pages that say which moment is the newest, and mostly in the headers of pages.
		at := page*(2+random.IntN(len(data)/page-2)) + random.IntN(1<<(4+random.IntN(9)))
		data[at] ^= 1 << random.IntN(8)
		dir := worldOf(t, data)
		done, err := save.Repair(dir)
		if err != nil && strings.Contains(err.Error(), "newer") {
			continue // the format number has no checksum
		} else if err != nil {
			t.Fatalf("byte %d: %v", at, err)
		}
		if lost := missing(t, dir); lost > 1 || lost > len(done.Losses) || len(done.Losses) > 1 || (done.Damage == nil) != (done.Kept == nil) {
			t.Fatalf("byte %d of page %d: %d records were lost, and it said %+v", at%page, at/page, lost, done)
		}
		if done.Damage != nil {
			repaired++
		}
	}
	if repaired < *flips/10 {
		t.Errorf("only %d flips did damage", repaired)
	}
}

var flips = flag.Int("flips", 80, "how many damaged files to repair")

func TestRepairNamesWhatItDrops(t *testing.T) {
	for text, want := range map[string]string{"xxxxxxxx": `dropped the data of the mod "long"`, "nnnnnnnn": "dropped the entity #"} {
		data := village(t)
		data = append(bytes.ReplaceAll(data, []byte(text), []byte("spoiled!")), make([]byte, 8192)...)
		done, err := save.Repair(worldOf(t, data))
		if err != nil || len(done.Losses) == 0 || !strings.HasPrefix(done.Losses[0], want) {
			t.Errorf("got %v, %q; want %q", err, done.Losses, want)
		}
	}
}

func TestRepairSavesWhatIsLeftOfAFileThatIsCutShortOrHasLostItsHead(t *testing.T) {
	whole := village(t)
	for name, data := range map[string][]byte{"cut": whole[:len(whole)*3/5], "headless": append(make([]byte, 8192), whole[8192:]...)} {
		dir := worldOf(t, data)
		done, err := save.Repair(dir)
		if err != nil || done.Damage == nil || done.Records < villagers*9/10 {
			t.Fatalf("%s: %v, %+v", name, err, done)
		}
		// bbolt lays its buckets out in any order, so the last save may lie wholly in what is left.
		if lost := missing(t, dir); lost > 0 && !slices.ContainsFunc(done.Losses, func(loss string) bool { return strings.Contains(loss, "is missing") }) {
			t.Errorf("%s: %d records were lost, and it said %q", name, lost, done.Losses)
		}
	}
}

func TestRepairLeavesAloneWhatIsNoWorld(t *testing.T) {
	for _, data := range [][]byte{{}, []byte("a shopping list"), bytes.Repeat([]byte{2}, 1<<16)} {
		dir := worldOf(t, data)
		_, err := save.Repair(dir)
		if after, _ := os.ReadFile(filepath.Join(dir, save.FileName)); err == nil || !strings.Contains(err.Error(), "restore") || !bytes.Equal(after, data) {
			t.Errorf("got %v", err)
		}
	}
}
