package server

import (
	"fmt"
	"strings"
	"unicode"

	"emberbox/engine/protocol"
)

// Limits on what a client sends.
const (
	maxRequestsPerTick = 32
	MaxNameLength      = 32
	MaxChatLength      = 500
)

func (s *Server) hear(p *peer) {
	for range maxRequestsPerTick {
		data, err := p.conn.Poll()
		if p.ended = p.ended || err != nil; p.ended || data == nil {
			return
		}
		switch request, err := protocol.DecodeRequest(data); {
		case err != nil:
			p.refuse(err.Error())
		case p.player == nil:
			s.greet(p, request.Hello)
		default:
			s.answer(p, request)
		}
	}
}

func (s *Server) greet(p *peer, hello *protocol.Hello) {
	if hello == nil || hello.Version != protocol.Version {
		p.refuse(fmt.Sprintf("The server speaks protocol %d; both sides need the same version of Emberbox.", protocol.Version))
		return
	}
	name := plainText(hello.Name, MaxNameLength)
	if name == "" {
		p.refuse("Choose a name with the setting player.name.")
		return
	}
	var err error
	if p.player, err = s.World.Join(name, "", p.operator); err != nil {
		p.refuse(fmt.Sprintf("You cannot join as %q: %v. Choose another with the setting player.name.", name, err))
		return
	}
	config := s.World.Config
	p.pending.Welcome = &protocol.Welcome{
		You: p.player.Handle, Operator: p.operator, Seed: config.Seed, Flat: config.Flat, Range: config.ProcessingRange,
	}
	p.pending.Mods = &protocol.ModNews{Problems: s.problems}
}

func (s *Server) answer(p *peer, r *protocol.Request) {
	w, e := s.World, p.player
	for _, input := range r.Inputs {
		e.Player.Feed(input)
	}
	switch {
	case r.Chat != "":
		if line := plainText(r.Chat, MaxChatLength); line != "" {
			w.Chat(e, line)
		}
	case r.Respawn:
		w.Respawn(e)
	case r.MoveStack != nil:
		w.MoveStack(e, r.MoveStack.From, r.MoveStack.To)
	case r.CloseContainer:
		e.Player.Open = 0
	case r.Choose != nil:
		w.Choose(e, r.Choose.Serial, r.Choose.Button)
	case r.Press != nil:
		w.Press(e, r.Press.Input, r.Press.Down)
	case r.Conjure != nil:
		w.Conjure(e, r.Conjure.Kind, r.Conjure.ID)
	}
}

// plainText keeps the printable characters, so that no one can forge a line or steer a terminal.
func plainText(text string, limit int) string {
	letters := []rune(strings.Map(func(r rune) rune {
		if unicode.IsPrint(r) {
			return r
		}
		return -1
	}, text))
	return strings.TrimSpace(string(letters[:min(len(letters), limit)]))
}
