package server

import (
	"iter"
	"slices"

	"emberbox/engine/net/protocol"
	"emberbox/engine/world/sim"
	"emberbox/engine/world/voxel"
)

// Edits are sent for the columns within this many chunks of a player, which is past the longest view.
const editColumns = 17

// land is which edits a client has been told of.
type land struct {
	current map[voxel.ChunkPos]bool // chunks whose every change is passed on
	column  *[2]int32               // that the player was last in; nil makes take look at every edited chunk
	pending []voxel.ChunkEdits
	count   int // of the edits in pending
}

func near(pos voxel.ChunkPos, e *sim.Entity) bool {
	here := voxel.ChunkOf(e.Position.Cell())
	return max(pos.X-here.X, here.X-pos.X, pos.Z-here.Z, here.Z-pos.Z) <= editColumns
}

// gather keeps a tick's edits. A chunk that is far away, or changes faster than it can be sent, is sent whole later.
func (l *land) gather(w *sim.World, me *sim.Entity, edits []voxel.ChunkEdits) {
	for _, change := range edits {
		switch {
		case !near(change.Pos, me):
			delete(l.current, change.Pos)
		case l.count > protocol.MaxEdits:
			delete(l.current, change.Pos)
			l.column = nil
		case l.current[change.Pos]:
			l.add(change)
		default:
			l.addWhole(w, change.Pos)
		}
	}
}

func (l *land) add(change voxel.ChunkEdits) {
	l.pending, l.count = append(l.pending, change), l.count+len(change.Edits)
}

func (l *land) addWhole(w *sim.World, pos voxel.ChunkPos) {
	if l.current == nil {
		l.current = map[voxel.ChunkPos]bool{}
	}
	l.current[pos] = true
	l.add(voxel.ChunkEdits{Pos: pos, Edits: w.Terrain.Edits(pos)})
}

// take gives what is to be sent, an update's worth at a time.
func (l *land) take(w *sim.World, me *sim.Entity) iter.Seq[protocol.Edits] {
	if here := voxel.ChunkOf(me.Position.Cell()); l.column == nil || *l.column != [2]int32{here.X, here.Z} {
		l.column = &[2]int32{here.X, here.Z}
		for _, pos := range w.Terrain.Edited() {
			if !l.current[pos] && near(pos, me) {
				l.addWhole(w, pos)
			}
		}
	}
	pending := l.pending
	l.pending, l.count = nil, 0
	return func(yield func(protocol.Edits) bool) {
		var batch protocol.Edits
		count := 0
		for _, change := range pending {
			for edits := range slices.Chunk(change.Edits, voxel.ChunkVolume) {
				if count += len(edits); count > protocol.MaxEdits || len(batch) == protocol.MaxEditedChunks {
					if !yield(batch) {
						return
					}
					batch, count = nil, len(edits)
				}
				batch = append(batch, voxel.ChunkEdits{Pos: change.Pos, Edits: edits})
			}
		}
		if len(batch) > 0 {
			yield(batch)
		}
	}
}
