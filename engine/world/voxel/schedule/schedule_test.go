package schedule

import (
	"maps"
	"math/rand/v2"
	"testing"

	"emberbox/engine/core/geom"
	"emberbox/engine/world/voxel"
)

func anywhere(voxel.ChunkPos) bool { return true }

func TestAQueueHoldsWhatAMapWouldAndSoDoesItsFrozenCopy(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var q Queue
	model := map[geom.Cell]int64{}
	for now := int64(1); now < 300; now++ {
		for range 20 {
			cell, due := geom.C(random.Int32N(8)-4, random.Int32N(4)-2, random.Int32N(8)), now+random.Int64N(30)
			switch _, waiting := model[cell]; random.IntN(4) {
			case 0:
				q.Cancel(cell)
				delete(model, cell)
			case 1:
				q.Set(cell, due)
				model[cell] = due
			default:
				if q.Add(cell, due); !waiting {
					model[cell] = due
				}
			}
		}
		budget := 10
		q.Run(now, budget, anywhere, func(cell geom.Cell, due int64) {
			if budget--; model[cell] != due || due > now || budget < 0 {
				t.Fatalf("tick %d visited %v for %d, not %d, with %d left", now, cell, due, model[cell], budget)
			}
			delete(model, cell)
		})
		for cell, due := range model {
			if due <= now && budget > 0 {
				t.Fatalf("tick %d left %v waiting with %d to spare", now, cell, budget)
			}
		}
		if sum := q.Digest(); now%7 == 0 {
			frozen, _ := q.Freeze()
			q.Add(geom.C(99, 0, 0), now)
			if q.Restore(frozen); q.Digest() != sum {
				t.Fatal("restoring changed the digest")
			}
		}
		if got := maps.Collect(q.In(geom.C(-99, -9, -9), geom.C(99, 9, 9))); !maps.Equal(got, model) || q.Len() != len(model) {
			t.Fatalf("tick %d holds %v, want %v", now, got, model)
		}
	}
}

func TestEveryChunkGetsItsTurnWhenThereAreMoreThanTheBudget(t *testing.T) {
	var q Queue
	for chunk := range int32(30) {
		q.Add(geom.C(chunk*voxel.ChunkSize, 0, 0), 0)
	}
	served := map[geom.Cell]bool{}
	for now := range int64(3) {
		q.Run(now, 10, anywhere, func(cell geom.Cell, _ int64) {
			served[cell] = true
			q.Add(cell, now+1)
		})
	}
	if len(served) != 30 {
		t.Errorf("%d of 30 were served", len(served))
	}
}
