// Package client keeps a player's replica of the world. It predicts the player and interpolates everyone else.
// It runs no Lua: all that it shows is data from the Registry.
package client

import (
	"errors"

	"emberbox/engine/combat"
	"emberbox/engine/defs"
	"emberbox/engine/protocol"
	"emberbox/engine/scene"
	"emberbox/engine/sim"
	"emberbox/engine/transport"
	"emberbox/engine/voxel"
)

// A longer frame is a stall, and the player does not go on walking through it.
const longestFrame = 0.4

// Client belongs to one goroutine. Its exported fields are for reading, once it is Ready.
type Client struct {
	Welcome  protocol.Welcome
	Registry *defs.Registry // a new pointer after each reload
	Terrain  *voxel.World
	Screen   protocol.Screen
	Problems []protocol.Problem
	Time     float64 // seconds played
	Hour     float64

	conn     transport.Conn
	replicas replicas
	self     prediction
	news     News
	actors   []scene.Actor
}

// News is what has happened since it was last taken.
type News struct {
	Cues    []scene.Cue
	Notices []sim.Notice
	Toasts  []string
}

// New greets a server. Call Update until the client is Ready.
func New(conn transport.Conn, name string) *Client {
	c := &Client{conn: conn, replicas: replicas{byHandle: map[sim.Handle]*replica{}}}
	c.Send(protocol.Request{Hello: &protocol.Hello{Version: protocol.Version, Name: name}})
	return c
}

// Close leaves the server.
func (c *Client) Close() { c.conn.Close() }

// Ready reports whether there is a world to show.
func (c *Client) Ready() bool { return c.me() != nil }

func (c *Client) me() *replica { return c.replicas.byHandle[c.Welcome.You] }

// Send asks the server for something. A broken connection shows at the next Update.
func (c *Client) Send(request protocol.Request) { _ = c.conn.Send(protocol.Encode(&request)) }

// TakeNews hands over the effects, notices and toasts so far.
func (c *Client) TakeNews() News {
	news := c.news
	c.news = News{}
	return news
}

// Update hears the server and moves on by some seconds, which are 0 in a pause. controls is asked once for each tick
// that they hold, and may not be asked at all. An error ends the connection.
func (c *Client) Update(seconds float64, controls func() combat.Controls) error {
	heard := false
	for {
		data, err := c.conn.Poll()
		if err != nil {
			return err
		}
		if data == nil {
			break
		}
		update, err := protocol.DecodeUpdate(data)
		if err != nil {
			return err
		}
		if err := c.apply(update); err != nil {
			return err
		}
		heard = heard || update.Snapshot != nil
	}
	if !c.Ready() {
		return nil
	}
	if heard {
		c.reconcile()
	}
	seconds = min(seconds, longestFrame)
	c.Time += seconds
	c.replicas.advance(seconds)
	c.predict(seconds, controls)
	return nil
}

func (c *Client) apply(u *protocol.Update) error {
	if u.Refusal != "" {
		return errors.New(u.Refusal)
	}
	if u.Welcome != nil {
		c.Welcome = *u.Welcome
	}
	if u.Definitions != nil {
		protocol.Restore(u.Definitions, c.Registry)
		if c.Registry = u.Definitions; c.Terrain == nil {
			c.Terrain = voxel.NewWorld(c.Registry, c.Welcome.Seed, c.Welcome.Flat)
		} else {
			c.Terrain.SetRegistry(c.Registry)
		}
	}
	if c.Terrain == nil {
		return errors.New("the server sent no definitions")
	}
	for _, change := range u.Edits {
		c.Terrain.Apply(change)
	}
	if s := u.Snapshot; s != nil {
		c.Hour, c.self.confirmed = s.Hour, s.Self
		c.news.Cues, c.news.Notices = append(c.news.Cues, s.Cues...), append(c.news.Notices, s.Notices...)
		c.replicas.apply(s)
	}
	if u.Screen != nil {
		c.Screen = *u.Screen
	}
	if u.Mods != nil {
		if c.Problems = u.Mods.Problems; u.Mods.Toast != "" {
			c.news.Toasts = append(c.news.Toasts, u.Mods.Toast)
		}
	}
	return nil
}
