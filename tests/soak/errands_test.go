package soak

import (
	"errors"
	"fmt"
	"math"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/entity"
	"emberbox/engine/core/geom"
	"emberbox/engine/world/combat"
)

// cast is the same few players in the same few places, so that the world itself has no reason to grow.
func (s *soak) cast() []*player {
	// Each outpost is far enough from everywhere else for its land to be dropped and its creatures to sleep.
	outposts := []geom.Vec3{{X: 600}, {X: -600}, {Z: -600}, {X: 600, Z: -600}}
	players := []*player{
		{name: "Knight", stays: true, errand: fight("base:dullahan", "base:sword", "base:hammer", "thunder_mace:thunder_mace")},
		{name: "Archer", errand: inTurn(
			fight("base:skeleton", "base:bow", "base:dagger"), fight("toadstool_king:toadstool_king", "base:staff", "base:axe"),
			fight("base:wolf", "base:bow"), fight("rock_crab:rock_crab", "base:hammer"))},
		{name: "Mason", errand: camp(geom.V(-5, 0, -5))},
		{name: "Ranger", errand: travel(outposts)},
		{name: "Gossip", errand: gossip},
	}
	for _, p := range players {
		p.soak = s
	}
	return players
}

// inTurn does the next of some errands each time.
func inTurn(errands ...func(*player) error) func(*player) error {
	turn := -1
	return func(p *player) error {
		turn++
		return errands[turn%len(errands)](p)
	}
}

// fight lands a blow with each of some weapons, aiming for one kind of foe.
func fight(foe defs.ID, weapons ...defs.ID) func(*player) error {
	return func(p *player) error {
		for _, weapon := range weapons {
			withWeapon, onFoe := p.tally.next(p.name, "hit with "+string(weapon)), p.tally.next(p.name, "hit "+string(foe))
			err := p.play(fmt.Sprintf("a hit on %s with %s", foe, weapon), func() bool { return withWeapon() && onFoe() },
				fmt.Sprintf("/duel %s %s", foe, weapon), func() combat.Controls { return p.attack(foe, weapon) })
			if err != nil {
				return err
			}
		}
		return nil
	}
}

// aimAt looks at the nearest thing of a definition, and gives the way from the eyes to its middle.
func (p *player) aimAt(id defs.ID) (c combat.Controls, way geom.Vec3, found bool) {
	const eyeHeight, underground = 1.6, -8
	actors := p.bot.Actors()
	eye := actors[0].Position.Up(eyeHeight)
	for _, actor := range actors {
		to := actor.Position.Up(actor.Size.Y / 2).Sub(eye)
		if actor.Def == id && actor.Role != entity.Pickup && actor.Gait != entity.Dead && to.Y > underground && (!found || to.Len() < way.Len()) {
			way, found = to, true
		}
	}
	return combat.Controls{Yaw: way.Yaw(), Pitch: way.Pitch()}, way, found
}

// attack runs at the nearest foe, and strikes.
func (p *player) attack(foe, weapon defs.ID) combat.Controls {
	c, way, found := p.aimAt(foe)
	if c.Slot = p.bot.Slot(weapon); way.Flat().Len() > 2 {
		c.Move, c.Buttons = way.Flat().Unit(), combat.Sprint
	}
	if found && way.Len() < 6 {
		c.Buttons = p.tap(combat.Primary)
	}
	return c
}

// tap presses a button and lets it go, over and over.
func (p *player) tap(button combat.Button) combat.Button {
	if math.Mod(p.bot.Time, 0.3) < 0.2 {
		return button
	}
	return 0
}

// camp goes to a place, builds there, clears up and roams about. Whenever it asks again, the ground is cleared too.
func camp(at geom.Vec3) func(*player) error {
	const block, chair = "base:planks", "base:chair"
	line := func(held defs.ID) string { return fmt.Sprintf("/camp %v %v %s", at.X, at.Z, held) }
	return func(p *player) error {
		useOnGround := func(held defs.ID, button combat.Button) combat.Controls {
			c := combat.Controls{Pitch: -36 * geom.Degree, Slot: p.bot.Slot(held)}
			if self := p.bot.Self(); self.Position.Flat().Dist(at.Add(geom.V(0.5, 0, 0.5))) < 0.2 && self.Held == held {
				c.Buttons = p.tap(button)
			}
			return c
		}
		if err := p.achieve("placed a block", line(block), func() combat.Controls { return useOnGround(block, combat.Secondary) }); err != nil {
			return err
		}
		if err := p.achieve("broke a block", line(block), func() combat.Controls { return useOnGround(block, combat.Primary) }); err != nil {
			return err
		}
		if err := p.achieve("picked up furniture", line(chair), func() combat.Controls {
			if c, way, found := p.aimAt(chair); found && way.Len() < 4 {
				c.Buttons = p.tap(combat.PickUp)
				return c
			}
			return useOnGround(chair, combat.Secondary)
		}); err != nil {
			return err
		}
		return p.roam(at)
	}
}

func travel(outposts []geom.Vec3) func(*player) error {
	var camps []func(*player) error
	for _, outpost := range outposts {
		camps = append(camps, camp(outpost))
	}
	visit := inTurn(camps...)
	return func(p *player) error {
		if err := visit(p); err != nil {
			return err
		}
		home := func() bool { return p.bot.Self().Position.Flat().Len() < 10 }
		return p.play("the way home", home, "/spawn", standStill)
	}
}

// roam wanders for as long as the editor rests in ten edits, and at least for a moment.
func (p *player) roam(around geom.Vec3) error {
	const radius = 40
	from := p.bot.Self().Position
	err := p.play("a walk", p.server.after(max(defs.TickRate/2, 10*p.editor.restTicks)), "", func() combat.Controls {
		c := p.bot.Wander(around, radius)
		c.Buttons |= combat.Sprint | p.tap(combat.Jump)
		return c
	})
	if p.bot.Self().Position.Dist(from) > 1 {
		p.tally.add("walked", 1)
	}
	return err
}

func gossip(p *player) error {
	if err := p.converse("Is anyone there?", p.name+": Is anyone there?"); err != nil {
		return err
	}
	p.tally.add("heard chat", 1)
	if err := p.converse("/help", "/spawn"); err != nil {
		return err
	}
	p.tally.add("ran a command", 1)
	return errors.Join(p.achieve("respawned", "/kill", standStill), p.roam(geom.Vec3{}))
}
