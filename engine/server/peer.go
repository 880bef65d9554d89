package server

import (
	"reflect"
	"slices"

	"emberbox/engine/defs"
	"emberbox/engine/protocol"
	"emberbox/engine/scene"
	"emberbox/engine/sim"
	"emberbox/engine/transport"
	"emberbox/engine/voxel"
)

const (
	// Edits are sent for the columns within this many chunks of a player, which is past the longest view.
	editColumns = 17
	// More effects and notices than this in one snapshot could not be told apart.
	maxCues = 1024
)

// peer is a connected client, and what it has been told.
type peer struct {
	conn     transport.Conn
	operator bool
	player   *sim.Entity // nil before the hello
	ended    bool

	pending protocol.Update
	cues    []scene.Cue
	notices []sim.Notice

	registry *defs.Registry
	screen   protocol.Screen
	known    map[sim.Handle]*told
	rounds   int64
	column   *[2]int32 // that the player was last in
	chunks   map[voxel.ChunkPos]bool
}

func newPeer(conn transport.Conn, operator bool) *peer {
	return &peer{conn: conn, operator: operator, known: map[sim.Handle]*told{}, chunks: map[voxel.ChunkPos]bool{}}
}

func (p *peer) send(update *protocol.Update) {
	if err := p.conn.Send(protocol.Encode(update)); err != nil {
		p.ended = true
		p.conn.Close()
	}
}

func (p *peer) refuse(reason string) {
	p.send(&protocol.Update{Refusal: reason})
	p.ended = true
	p.conn.Close()
}

// gather keeps the part of a tick's output that concerns this player.
func (p *peer) gather(w *sim.World, output sim.Output) {
	me := p.player
	for _, change := range output.Edits {
		if p.chunks[change.Pos] {
			p.pending.Edits = append(p.pending.Edits, change)
		} else {
			p.offerChunk(w, change.Pos)
		}
	}
	for _, cue := range output.Cues {
		if len(p.cues) < maxCues && cue.Except != me.Handle && cue.Position.Dist(me.Position) <= w.Config.ProcessingRange {
			p.cues = append(p.cues, cue.Cue)
		}
	}
	for _, notice := range output.Notices {
		if (notice.To == 0 || notice.To == me.Handle) && (notice.About == 0 || p.known[notice.About] != nil && len(p.notices) < maxCues) {
			p.notices = append(p.notices, notice)
		}
	}
}

// offerChunk sends all of a chunk's edits the first time that the player is near it.
func (p *peer) offerChunk(w *sim.World, pos voxel.ChunkPos) {
	here := voxel.ChunkOf(p.player.Position.Cell())
	if !p.chunks[pos] && max(pos.X-here.X, here.X-pos.X, pos.Z-here.Z, here.Z-pos.Z) <= editColumns {
		p.chunks[pos] = true
		p.pending.Edits = append(p.pending.Edits, voxel.ChunkEdits{Pos: pos, Edits: w.Terrain.Edits(pos)})
	}
}

// flush sends everything that the player has not been told.
func (p *peer) flush(w *sim.World) {
	if p.registry != w.Registry {
		p.pending.Definitions, p.registry = protocol.Strip(w.Registry, p.registry), w.Registry
	}
	if here := voxel.ChunkOf(p.player.Position.Cell()); p.column == nil || *p.column != [2]int32{here.X, here.Z} {
		p.column = &[2]int32{here.X, here.Z}
		for _, pos := range w.Terrain.Edited() {
			p.offerChunk(w, pos)
		}
	}
	if screen := screenOf(w, p.player); !reflect.DeepEqual(screen, p.screen) {
		p.screen, p.pending.Screen = screen, &screen
	}
	p.pending.Snapshot = p.snapshot(w)
	p.send(&p.pending)
	p.pending, p.cues, p.notices = protocol.Update{}, p.cues[:0], p.notices[:0]
}

func screenOf(w *sim.World, e *sim.Entity) protocol.Screen {
	screen := protocol.Screen{Slots: slices.Clone(e.Slots), Widgets: w.Widgets(e), Dialog: e.Player.Dialog}
	if container := w.Container(e); container != nil {
		screen.Container = &protocol.Container{Def: container.Def, Slots: slices.Clone(container.Slots)}
	}
	for _, a := range e.Life.Statuses {
		screen.Statuses = append(screen.Statuses, protocol.Status{ID: a.Status, Seconds: (a.Remaining + defs.TickRate - 1) / defs.TickRate})
	}
	return screen
}
