package voxel

import (
	"testing"

	"pgregory.net/rapid"

	"emberbox/engine/core/defs"
)

func TestEditsLaidOverEachOtherHoldTheLastBlockSetInTheFewestRuns(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var edits Edits
		want := map[uint16]defs.BlockID{}
		// Near either end of a chunk, so that runs meet often.
		place := rapid.OneOf(rapid.IntRange(0, 40), rapid.IntRange(ChunkVolume-40, ChunkVolume-1))
		for range rapid.IntRange(1, 6).Draw(t, "commits") {
			d := &draft{chunk: FilledChunk(0).clone()}
			for range rapid.IntRange(1, 5).Draw(t, "strokes") {
				first, block := place.Draw(t, "first"), defs.BlockID(rapid.IntRange(0, 2).Draw(t, "block"))
				for i := range min(rapid.IntRange(1, 20).Draw(t, "length"), ChunkVolume-first) {
					d.set(uint16(first+i), block)
					want[uint16(first+i)] = block
				}
			}
			edits = edits.With(d.edits())
		}
		count := 0
		for i, run := range edits {
			if i > 0 && (run.First <= edits[i-1].Last || run.First == edits[i-1].Last+1 && run.Block == edits[i-1].Block) {
				t.Fatalf("runs overlap or could be joined: %v", edits)
			}
			count += int(run.Last-run.First) + 1
		}
		for index, block := range want {
			if got, set := edits.At(index); !set || got != block || count != len(want) {
				t.Fatalf("%v has %d at %d, not %d, and covers %d of %d", edits, got, index, block, count, len(want))
			}
		}
	})
}
