// Package server runs a world for its players. Single player is a server too, with one client on a pipe.
package server

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"emberbox/engine/defs"
	"emberbox/engine/protocol"
	"emberbox/engine/sim"
	"emberbox/engine/transport"
)

// A server that is further behind than this lets the time go: the game slows down rather than spiralling.
const maxLag = 100 * time.Millisecond

// Server belongs to the goroutine that calls Tick or Run. Post, Accept and SetPaused are safe from any.
type Server struct {
	World *sim.World
	// AfterTick, if set, runs after every step of the world.
	AfterTick func()

	peers  []*peer
	beats  int64 // calls of Tick, which go on while the world is paused
	paused atomic.Bool

	mutex  sync.Mutex
	posted []func()

	problems []protocol.Problem
}

// New makes a server with no players.
func New(world *sim.World) *Server { return &Server{World: world} }

// Post runs a function between two ticks, even in a pause.
func (s *Server) Post(work func()) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.posted = append(s.posted, work)
}

// Accept takes on a client.
func (s *Server) Accept(conn transport.Conn, operator bool) {
	s.Post(func() { s.peers = append(s.peers, newPeer(conn, operator)) })
}

// SetPaused stops or restarts the world. Reloads and messages go on.
func (s *Server) SetPaused(paused bool) { s.paused.Store(paused) }

// Announce tells the players of a reload, and of all that is wrong with the mods now.
func (s *Server) Announce(news protocol.ModNews) {
	s.problems = news.Problems
	for _, p := range s.peers {
		if p.pending.Mods != nil && news.Toast == "" {
			news.Toast = p.pending.Mods.Toast
		}
		p.pending.Mods = &news
	}
}

// Tick hears the players, steps the world and tells them what happened.
func (s *Server) Tick() {
	s.mutex.Lock()
	posted := s.posted
	s.posted = nil
	s.mutex.Unlock()
	for _, work := range posted {
		work()
	}
	for _, p := range s.peers {
		s.hear(p)
	}
	if !s.paused.Load() {
		s.World.Step()
	}
	if s.AfterTick != nil {
		s.AfterTick()
	}
	s.beats++
	output := s.World.Drain()
	for _, p := range s.peers {
		if p.player != nil {
			if p.gather(s.World, output); s.beats%protocol.SnapshotTicks == 0 {
				p.flush(s.World)
			}
		}
	}
	s.dropEnded()
}

func (s *Server) dropEnded() {
	s.peers = slices.DeleteFunc(s.peers, func(p *peer) bool {
		if p.ended && p.player != nil {
			s.World.Leave(p.player)
		}
		return p.ended
	})
}

// Run ticks in real time until the context ends, and then sends the players away.
func (s *Server) Run(ctx context.Context) {
	const interval = time.Second / defs.TickRate
	timer := time.NewTimer(0)
	defer timer.Stop()
	for due := time.Now(); ; {
		select {
		case <-ctx.Done():
			for _, p := range s.peers {
				p.refuse("The server has stopped.")
			}
			s.dropEnded()
			return
		case <-timer.C:
		}
		s.Tick()
		if due = due.Add(interval); time.Since(due) > maxLag {
			due = time.Now()
		}
		timer.Reset(time.Until(due))
	}
}
