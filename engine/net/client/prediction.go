package client

import (
	"math"
	"slices"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/entity"
	"emberbox/engine/core/geom"
	"emberbox/engine/net/protocol"
	"emberbox/engine/world/combat"
	"emberbox/engine/world/inventory"
	"emberbox/engine/world/physics"
)

const (
	maxUnconfirmed  = 2 * defs.TickRate
	correctionSpeed = 12 // how fast a misprediction is eased away, per second
	snapDistance    = 3  // a larger one is a teleport
	solidsRadius    = 24
)

// prediction is the player run ahead of the server, by the server's own rules.
type prediction struct {
	confirmed   protocol.Self
	unconfirmed []combat.Input
	number      uint32
	placed      bool
	restarted   bool // and no frame has been shown since, so the controls are still aimed as they were before

	body     physics.Body
	fighter  combat.Fighter
	yaw      float64
	controls combat.Controls
	solids   []geom.Box
	struck   []*replica // by the swing under way

	previous geom.Vec3 // the position a tick before
	partial  float64   // seconds toward the next tick
	offset   geom.Vec3 // of what is shown from what is predicted
}

// restart forgets what was predicted. The numbers of the inputs count on.
func (p *prediction) restart() {
	*p = prediction{confirmed: p.confirmed, number: p.number, controls: p.controls, restarted: true}
}

// Correction is how far the player is shown from where they are now predicted to be. It is zero when all goes well.
func (c *Client) Correction() float64 { return c.self.offset.Len() }

// free reports whether the player's body obeys them.
func (c *Client) free() bool {
	gait := c.me().latest().Gait()
	return gait != entity.Dead && gait != entity.Sitting
}

func (c *Client) held(controls combat.Controls) defs.ID {
	if slot := int(controls.Slot); slot < min(len(c.Screen.Slots), inventory.HotbarSlots) {
		return c.Screen.Slots[slot].Item
	}
	return ""
}

// reconcile starts again from what the server confirmed, and replays the inputs that it has not run yet.
func (c *Client) reconcile() {
	p := &c.self
	was := p.body.Position
	p.body, p.fighter, p.yaw = p.confirmed.Body, p.confirmed.Fighter, p.confirmed.Yaw
	p.unconfirmed = slices.DeleteFunc(p.unconfirmed, func(input combat.Input) bool { return input.Number <= p.confirmed.Input })
	p.solids = p.solids[:0]
	for _, r := range c.replicas.list {
		if r.Solid && !r.gone && r.exactPosition().Dist(p.body.Position) < solidsRadius {
			p.solids = append(p.solids, geom.Standing(r.exactPosition(), r.size()))
		}
	}
	for _, input := range p.unconfirmed {
		c.step(input.Controls)
	}
	miss := p.body.Position.Sub(was)
	p.previous, p.offset = p.previous.Add(miss), p.offset.Sub(miss)
	if p.offset.Len() > snapDistance || !p.placed {
		p.previous, p.offset = p.body.Position, geom.Vec3{}
	}
	p.placed = true
}

func (c *Client) loadout(controls combat.Controls) combat.Loadout {
	modifiers := combat.Unmodified
	for _, id := range c.me().Statuses {
		modifiers = modifiers.With(c.Registry.Status(id))
	}
	return combat.Loadout{Registry: c.Registry, Creature: c.Registry.Creature(c.me().Def), Held: c.held(controls), Modifiers: modifiers}
}

func (c *Client) step(controls combat.Controls) combat.AbilityEvent {
	p, loadout := &c.self, c.loadout(controls)
	if loadout.Creature == nil || !c.free() {
		return combat.AbilityEvent{}
	}
	intent, use := p.fighter.StepPlayer(loadout, controls, &p.body, p.confirmed.Pace)
	p.yaw = p.fighter.Facing(loadout, controls, p.yaw)
	physics.Move(&p.body, &loadout.Creature.Movement, intent, &c.Registry.World.Physics, c.Terrain.Own(), p.solids)
	return use
}

func (c *Client) predict(seconds float64, controls func() combat.Controls) {
	p := &c.self
	if p.restarted {
		p.restarted = false
		return
	}
	p.offset = p.offset.Scale(math.Exp(-correctionSpeed * seconds))
	// Inputs that pile up at the server are pure delay, so the client slows down until they are used up.
	p.partial += seconds / (1 + 0.1*float64(max(0, p.confirmed.Waiting-3)))
	var inputs []combat.Input
	for ; p.partial >= defs.TickSeconds-1e-9; p.partial = max(0, p.partial-defs.TickSeconds) {
		if p.previous = p.body.Position; len(p.unconfirmed) >= maxUnconfirmed {
			continue
		}
		p.number++
		input := combat.Input{Number: p.number, Controls: controls().Sanitized()}
		obeyed := protocol.AsReceived(input)
		inputs, p.unconfirmed, p.controls = append(inputs, input), append(p.unconfirmed, obeyed), obeyed.Controls
		use := c.step(p.controls)
		if use.Ability != nil && !p.fighter.Auto {
			box, aim := geom.Standing(p.body.Position, c.me().size()), geom.Direction(p.controls.Yaw, p.controls.Pitch)
			for _, cue := range use.Cues(box, aim) {
				if (cue.Emitter != "" || cue.Sound != "") && c.roomForEvent(0) {
					c.events.Cues = append(c.events.Cues, cue)
				}
			}
			c.predictHits(use, box)
		}
	}
	for some := range slices.Chunk(inputs, protocol.MaxInputs) {
		c.Send(protocol.Request{Inputs: some})
	}
}

// predictHits flashes whatever the player's swing is seen to reach. Only the server takes health.
func (c *Client) predictHits(use combat.AbilityEvent, box geom.Box) {
	p := &c.self
	if use.Fired {
		p.struck = nil
	}
	if !use.Hits || use.Ability.Kind == defs.Beam || use.Strike.Damage <= 0 {
		return
	}
	for _, r := range c.replicas.list {
		if r.Role != entity.Creature || r.gone || r == c.me() || r.latest().Gait() == entity.Dead {
			continue
		}
		var shown entity.Actor
		r.at(c.clock.shown, &shown)
		if combat.Reaches(use.Strike, box, p.controls.Yaw, geom.Standing(shown.Position, r.size()), c.Terrain.Own()) && !slices.Contains(p.struck, r) {
			p.struck, r.flash, r.predicted = append(p.struck, r), flashSeconds, predictedSeconds
		}
	}
}
