package server

import (
	"fmt"

	"emberbox/engine/core/defs"
	"emberbox/engine/net/protocol"
	"emberbox/engine/world/inventory"
	"emberbox/engine/world/sim"
)

const (
	maxRequestsPerTick = 32
	maxToolReply       = 16 << 20
)

func (s *Server) receive(p *peer) {
	if p.player == nil && p.access != nil && s.ticks-p.connected > helloTicks {
		p.refuse(fmt.Sprintf("You did not join within %d seconds.", helloTicks/defs.TickRate))
	}
	for i := 0; i < maxRequestsPerTick && !p.ended && !s.applyKick(p); i++ {
		data, err := p.conn.Poll()
		if err != nil {
			p.fail(err)
		}
		if data == nil {
			return
		}
		if p.access != nil && !p.traffic.Take(trafficRate, s.ticks, float64(1+len(data)/trafficBytes)) {
			p.refuse("Your client sent too much, too fast.")
			return
		}
		switch request, err := protocol.DecodeRequest(data); {
		case err != nil:
			p.refuse(err.Error())
		case p.player == nil:
			s.handshake(p, request)
		default:
			s.handle(p, request)
		}
	}
}

func (s *Server) handle(p *peer, r *protocol.Request) {
	w, e := s.World, p.player
	switch {
	case len(r.Inputs) > 0:
		for _, input := range r.Inputs {
			e.Player.Feed(input)
		}
	case p.access != nil && !p.operator && !p.requests.Take(requestRate, s.ticks, 1):
	case r.Chat != "":
		s.chat(p, plainText(r.Chat, MaxChatLength))
	case r.Respawn:
		w.Respawn(e)
	case r.MoveStack != nil:
		moveStack(w, e, r.MoveStack)
	case r.CloseContainer:
		w.CloseContainer(e)
	case r.Choose != nil:
		w.Screens.Choose(e.Handle, r.Choose.Serial, r.Choose.Button)
	case r.Press != nil:
		w.Press(e, r.Press.Input, r.Press.Down)
	case r.MenuSpawn != nil:
		w.SpawnFromMenu(e, r.MenuSpawn.Kind, r.MenuSpawn.ID)
	case r.Tool != nil:
		p.send(&protocol.Update{Tool: s.useTool(p, r.Tool)})
	}
}

func (s *Server) chat(p *peer, line string) {
	switch {
	case line == "":
	case p.access != nil && !p.operator && !p.chat.Take(chatRate, s.ticks, 1):
		s.World.Feed.Say(p.player.Handle, "You are typing too fast; that line was not sent.")
	default:
		p.access.log("chat: %q: %s", p.name, line)
		s.World.Chat(p.player, line)
	}
}

func (s *Server) useTool(p *peer, tool *protocol.Tool) *protocol.ToolReply {
	reply := &protocol.ToolReply{Serial: tool.Serial}
	if !p.operator {
		reply.Error = "only operators may use the server's tools"
	} else if s.Tools == nil {
		reply.Error = "this server has no tools"
	} else if data, err := s.Tools(p.player, tool.Name, tool.Args); err != nil {
		reply.Error = err.Error()
	} else if len(data) > maxToolReply {
		reply.Error = fmt.Sprintf("the answer has %d bytes, and the limit is %d", len(data), maxToolReply)
	} else {
		reply.Data = data
	}
	return reply
}

func moveStack(w *sim.World, player *sim.Entity, move *protocol.MoveStack) {
	var open inventory.Slots
	if container := w.Container(player); container != nil {
		open = container.Slots
	}
	if player.Alive() {
		inventory.Move(w.Registry, player.Slots, open, move.From, move.To)
	}
}
