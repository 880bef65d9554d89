package api

import (
	"emberbox/engine/core/geom"
	"emberbox/engine/world/sim"
)

const maxSpin = 36_000 // degrees a second

var angles = params{number("yaw", "In degrees: 0 is +Z and 90 is +X."), number("pitch", "Raises its +Z."), number("roll", "Raises its +X.")}

var bodySection = &Section{
	Name: "bodies",
	Doc:  "Loose furniture. Its `velocity`, `set_velocity` and `push` are those of its centre. [Physics](../physics.md) is the guide.",
	Example: `
ember.furniture("die", {
  loose = true, size = { 0.5, 0.5, 0.5 }, mass = 2, bounce = 0.3,
  on_use = function(self)
    self:push(0, 7, 0)
    self:set_spin(math.random(-900, 900), 0, math.random(-900, 900))
  end,
})`,
	Functions: []*Function{
		question("loose", "Whether it is furniture that is a rigid body.", (*sim.Entity).Loose),
		reader("mass", "Gives the mass of a creature, a vehicle or loose furniture, and 0 for anything else.", params{number("kg", "")},
			func(c Call) int { return c.returnNumber(c.Self.Mass()) }),
		reader("center", "Gives its centre of mass, or the middle of its box if it is not loose.", vector("", "", 0), func(c Call) int { return c.returnVector(c.Self.MassCenter()) }),
		reader("rotation", "Tells how it is turned: by the roll, then the pitch, and then the yaw. What is not loose has only a yaw.", angles,
			func(c Call) int {
				return c.returnVector(geom.V(c.Self.Frame().Rotation.Angles()).Scale(1 / geom.Degree))
			}),
		action("set_rotation", "Turns it about its centre, at once.", LooseFurniture, params{angles[0], angles[1].Or(0), angles[2].Or(0)}, func(c Call) {
			by := c.Vector(0).Scale(geom.Degree)
			c.World.SetRotation(c.Self, geom.Oriented(by.X, by.Y, by.Z))
		}),
		reader("spin", "Tells how fast it turns about each of the world's axes. Spin about +Y adds to its yaw.", vector("s", "In degrees a second.", 0), func(c Call) int {
			if !c.Self.Loose() {
				return c.returnVector(geom.Vec3{})
			}
			return c.returnVector(c.Self.Rigid.Spin.Scale(1 / geom.Degree))
		}),
		action("set_spin", "Replaces that.", LooseFurniture, vector("s", "In degrees a second.", maxSpin), func(c Call) { c.Self.SetSpin(c.Vector(0).Scale(geom.Degree)) }),
		action("push_at", "Like `push`, but at a point in the world, so that loose furniture spins too.", Existing,
			join(vector("v", "What its centre gains, in m/s: an impulse divided by its `mass`.", maxSpeed), point("", "")), func(c Call) { c.Self.PushAt(c.Vector(0), c.Vector(3)) }),
		{Name: "to_world", Doc: "Gives the place in the world of a point of its own, which is measured as its `seat` is.", On: AnyEntity, Phase: Anytime,
			Params: point("", "In metres from its origin."), Returns: vector("", "", 0),
			Run: func(c Call) int { return c.returnVector(c.Self.Frame().Point(c.Vector(0))) }},
		{Name: "to_local", Doc: "Undoes `to_world`.", On: AnyEntity, Phase: Anytime, Params: point("", "A place in the world."), Returns: vector("", "", 0),
			Run: func(c Call) int { return c.returnVector(c.Self.Frame().Local(c.Vector(0))) }},
		question("frozen", "Whether `set_frozen` holds it.", func(e *sim.Entity) bool { return e.Loose() && e.Rigid.Frozen }),
		action("set_frozen", "Stops it and holds it where it is, whatever strikes it, or lets it go. It can still be teleported and turned.", LooseFurniture,
			params{boolean("frozen", "")}, func(c Call) { c.World.Freeze(c.Self, c.Bool(0)) }),
		question("asleep", "Whether it is loose, and has come to rest and stopped being simulated.", func(e *sim.Entity) bool { return e.Loose() && e.Resting && !e.Rigid.Frozen }),
		reader("footing", "Gives the loose furniture that a creature stands on, or has jumped from and is still above.", params{entityArg("body", "").OrNil()},
			func(c Call) int { return c.returnEntity(c.World.Entity(c.Self.Footing)) }),
		question("lifted", "Whether `ember.lift_region` made it.", (*sim.Entity).Lifted),
		{Name: "set_down", On: LooseFurniture, Cost: 200, Run: setDown,
			Doc:     "Makes blocks again of what was lifted, at the nearest place and quarter turns on the grid, and removes it.",
			Params:  params{entityArg("player", "If given, `may_change` must let them place at each of its corners.").OrNil()},
			Returns: params{boolean("done", "false if it would replace more than air, liquid or grass, even a block higher, or was never lifted.")}},
	},
}
