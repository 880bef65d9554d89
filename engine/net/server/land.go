package server

import (
	"slices"

	"emberbox/engine/net/protocol"
	"emberbox/engine/world/voxel"
)

const (
	// Edits are sent for the columns within this many of a player's, which is past the longest view. They are kept a
	// little further, so that pacing to and fro does not send them again.
	landReach, landMargin = 17, 2
	// A player is not shown the world until they have the columns within this many.
	firstReach = 1
	// A client is given this many runs at most, which leaves room for what is on its way when that is passed.
	maxHeldRuns = protocol.MaxHeldRuns - 4*protocol.MaxRuns
	// Changes that outrun a connection by this much are dropped, and their chunks sent whole later.
	maxPendingRuns, maxPendingChunks = 2 * voxel.ChunkVolume, protocol.MaxEditedChunks / 2
)

var landOrder = voxel.ColumnsAround(landReach)

// landStream keeps one client's edits up to date. Changes are passed on as they happen. Chunks that the client lacks are
// read and encoded off the tick, a batch at a time, nearest first.
type landStream struct {
	columns map[voxel.Column]*sentColumn
	held    int // runs, as the client counts them
	most    int // that it may hold

	center voxel.Column
	reach  int32 // less than landReach while the nearer columns are all that the client can hold
	next   int   // in landOrder: the columns before it lack nothing

	pending     protocol.Edits
	pendingRuns int
	batch       *landBatch // under way
}

type sentColumn struct {
	current voxel.Layers // the chunks whose every change is passed on
	held    [voxel.NumLayers]int
}

func newLandStream() landStream {
	return landStream{columns: map[voxel.Column]*sentColumn{}, most: maxHeldRuns, reach: landReach}
}

func (l *landStream) column(at voxel.Column) *sentColumn {
	if l.columns[at] == nil {
		l.columns[at] = &sentColumn{}
	}
	return l.columns[at]
}

func (l *landStream) hold(pos voxel.ChunkPos, runs int) {
	held := &l.column(pos.Column()).held[pos.Layer()]
	l.held, *held = l.held-*held+runs+protocol.ChunkRuns, runs+protocol.ChunkRuns
}

// outdate has a chunk sent whole, once it is the nearest that the client lacks.
func (l *landStream) outdate(pos voxel.ChunkPos) {
	if column := l.columns[pos.Column()]; column != nil {
		column.current &^= 1 << pos.Layer()
	}
	if pos.Column().Steps(l.center) <= l.reach {
		l.next = 0
	}
}

// gather keeps a tick's changes.
func (l *landStream) gather(changes []voxel.ChunkEdits) {
	for _, change := range changes {
		if change.Pos.Column().Steps(l.center) > l.reach || l.pendingRuns > maxPendingRuns || len(l.pending) >= maxPendingChunks {
			l.outdate(change.Pos)
			continue
		}
		column, layer := l.column(change.Pos.Column()), voxel.Layers(1)<<change.Pos.Layer()
		sent := protocol.ChunkEdits{Pos: change.Pos, Runs: change.Changed, Whole: change.Whole}
		if column.current&layer == 0 {
			column.current, sent.Runs = column.current|layer, change.All
			sent.Whole = sent.Whole || column.held[change.Pos.Layer()] > 0
		}
		l.hold(change.Pos, len(change.All))
		l.pending, l.pendingRuns = append(l.pending, sent), l.pendingRuns+len(sent.Runs)
	}
}

// flushLand sends what is ready, and starts on the next batch.
func (s *Server) flushLand(p *peer) {
	l := &p.land
	// Changes wait for a batch, which may hold their chunks as they were before them.
	if l.batch != nil && !l.finish(p) {
		return
	}
	if len(l.pending) > 0 {
		p.send(&protocol.Update{Edits: l.pending})
		l.pending, l.pendingRuns = nil, 0
	}
	for forgotten := range slices.Chunk(l.follow(voxel.ChunkOf(p.player.Position.Cell()).Column()), protocol.MaxEditedChunks) {
		p.send(&protocol.Update{Edits: forgotten})
	}
	chunks := l.nearestLacking(s.World.Terrain)
	if len(chunks) == 0 {
		return
	}
	l.batch = newLandBatch(chunks, p.access == nil)
	if s.realTime {
		go l.batch.encode(s.World.Terrain)
	} else { // a game that is ticked by hand goes the same way on every run
		l.batch.encode(s.World.Terrain)
		l.finish(p)
	}
}

// finish sends the batch, unless it is still being made.
func (l *landStream) finish(p *peer) bool {
	if !l.batch.done.Load() {
		return false
	}
	p.sendEncoded(l.batch.message)
	for i, pos := range l.batch.chunks {
		if i >= len(l.batch.runs) {
			l.outdate(pos)
		} else if runs := l.batch.runs[i]; l.column(pos.Column()).held[pos.Layer()] < runs+protocol.ChunkRuns {
			l.hold(pos, runs)
		}
	}
	l.batch = nil
	return true
}

// follow moves with the player, and gives the chunks that the client is to forget: those that are far, and the
// farthest while it holds too much.
func (l *landStream) follow(center voxel.Column) (forgotten protocol.Edits) {
	if center != l.center {
		if l.held < l.most/2 {
			l.reach = landReach
		}
		l.center, l.next = center, 0
		forgotten = l.forgetBeyond(l.reach+landMargin, nil)
	}
	for reach := l.reach; l.held > l.most && reach >= firstReach; reach-- {
		l.reach, forgotten = reach, l.forgetBeyond(reach, forgotten)
	}
	return forgotten
}

func (l *landStream) forgetBeyond(reach int32, forgotten protocol.Edits) protocol.Edits {
	for at, column := range l.columns {
		if at.Steps(l.center) <= reach {
			continue
		}
		for pos := range at.Chunks(1<<voxel.NumLayers - 1) {
			if held := column.held[pos.Layer()]; held > 0 {
				l.held, forgotten = l.held-held, append(forgotten, protocol.ChunkEdits{Pos: pos})
			}
		}
		delete(l.columns, at)
	}
	return forgotten
}

// nearestLacking picks a batch's worth of chunks, whose changes are passed on from now.
func (l *landStream) nearestLacking(terrain *voxel.World) (chunks []voxel.ChunkPos) {
	for ; l.next < len(landOrder) && len(chunks) < batchChunks; l.next++ {
		at := voxel.Column{l.center[0] + landOrder[l.next][0], l.center[1] + landOrder[l.next][1]}
		if edited := terrain.EditedLayers(at); edited != 0 && at.Steps(l.center) <= l.reach {
			column := l.column(at)
			chunks = slices.AppendSeq(chunks, at.Chunks(edited&^column.current))
			column.current |= edited
		}
	}
	return chunks
}

// hasWithin reports whether the client has been sent every edited chunk within some columns of its player's.
func (l *landStream) hasWithin(terrain *voxel.World, reach int32) bool {
	reach = min(reach, l.reach)
	for x := l.center[0] - reach; x <= l.center[0]+reach; x++ {
		for z := l.center[1] - reach; z <= l.center[1]+reach; z++ {
			at := voxel.Column{x, z}
			for pos := range at.Chunks(terrain.EditedLayers(at)) {
				if column := l.columns[at]; column == nil || column.held[pos.Layer()] == 0 {
					return false
				}
			}
		}
	}
	return true
}

// LandSent reports whether every player has been sent all the edited chunks around them.
func (s *Server) LandSent() bool {
	return !slices.ContainsFunc(s.peers, func(p *peer) bool { return p.player != nil && !p.land.hasWithin(s.World.Terrain, landReach) })
}
