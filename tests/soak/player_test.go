package soak

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/display"
	"emberbox/engine/net/bot"
	"emberbox/engine/net/online"
	"emberbox/engine/net/protocol"
	"emberbox/engine/world/combat"
	"emberbox/scripting/api"
)

// A player who has not got their way asks again this often, which is within a guest's ration of chat.
const askAgainTicks = 2 * defs.TickRate

// player is a bot with an errand.
type player struct {
	*soak
	name   string
	errand func(p *player) error
	stays  bool // on one connection for the whole test, where the others rejoin in every round

	bot   *bot.Bot // nil while away
	joins uint64
	shown atomic.Pointer[screen]
	heard []string // the chat since it was last cleared
}

// screen is what a player has been sent of the mods.
type screen struct {
	registry *defs.Registry
	problems []protocol.Problem
}

// work does the errand once, and again until the context ends.
func (p *player) work(ctx context.Context) error {
	var err error
	if p.bot == nil {
		err = p.join()
	}
	for first := true; err == nil && (first || ctx.Err() == nil); first = false {
		if err = p.errand(p); err == nil && first && !p.stays {
			err = p.rejoin()
		}
	}
	return err
}

func (p *player) idle(ctx context.Context) (err error) {
	for err == nil && ctx.Err() == nil {
		err = p.frame(standStill)
	}
	return err
}

func (p *player) join() (err error) {
	profile := online.Profile{ConfigDir: filepath.Join(p.dir, p.name), CacheDir: filepath.Join(p.dir, p.name, "cache")}
	// Every other visit begins with an empty cache, which also keeps its size on disk level.
	if p.joins++; p.joins%2 == 1 {
		if err := os.RemoveAll(profile.CacheDir); err != nil {
			return err
		}
	}
	if p.stays {
		profile.CacheDir = ""
	}
	p.bot, err = bot.Join(p.ctx, profile, online.JoinConfig{Address: p.server.opening.Listening(), Name: p.name, Limits: api.Limits()}, *seed+p.joins)
	return err
}

func (p *player) hangUp() {
	if p.bot != nil {
		p.bot.Close()
		p.bot = nil
	}
}

func (p *player) rejoin() error {
	left := p.tally.next(p.name, "left")
	p.hangUp()
	if err := p.await("the server to notice the leaving", left); err != nil {
		return err
	}
	return p.join()
}

func (p *player) frame(controls func() combat.Controls) error {
	news, err := p.bot.Frame(controls)
	if err != nil {
		return err
	}
	p.shown.Store(&screen{p.bot.Registry, p.bot.Problems})
	for _, notice := range news.Notices {
		if notice.Kind == display.Said && p.heard != nil {
			p.heard = append(p.heard, notice.Text)
		}
	}
	return nil
}

// play keeps to some controls until something has happened. It types a line first, and again from time to time.
func (p *player) play(what string, happened func() bool, line string, controls func() combat.Controls) error {
	due := func() bool { return true }
	return p.persist(what, happened, func() error {
		if line != "" && due() {
			p.bot.Send(protocol.Request{Chat: line})
			due = p.server.after(askAgainTicks)
		}
		return p.frame(controls)
	})
}

// achieve plays until the mods note that this player has done something.
func (p *player) achieve(what, line string, controls func() combat.Controls) error {
	return p.play("the note that they "+what, p.tally.next(p.name, what), line, controls)
}

// converse types a line until an answer has some text in it.
func (p *player) converse(line, answer string) error {
	p.heard = []string{}
	defer func() { p.heard = nil }()
	answered := func() bool { return strings.Contains(strings.Join(p.heard, "\n"), answer) }
	return p.play("an answer to "+line, answered, line, standStill)
}

func standStill() combat.Controls { return combat.Controls{} }
