package save

import (
	"emberbox/engine/core/defs"
	"emberbox/engine/core/entity"
	"emberbox/engine/world/combat"
	"emberbox/engine/world/sim"
)

type life struct {
	Health     float64       `cbor:"health,omitzero"`
	MaxHealth  float64       `cbor:"max_health,omitzero"`
	Walk       vector        `cbor:"walk,omitzero"`
	Sprint     bool          `cbor:"sprint,omitzero"`
	Seat       entity.Handle `cbor:"seat,omitzero"`
	Equipped   *defs.ID      `cbor:"held,omitzero"`
	Allegiance *allegiance   `cbor:"allegiance,omitzero"`
	Statuses   []status      `cbor:"statuses,omitempty"`
	Mind       mind          `cbor:"mind,omitzero"`
	Fighter    fighter       `cbor:"fighter,omitzero"`
}

type allegiance struct {
	Faction string   `cbor:"faction,omitzero"`
	Enemies []string `cbor:"enemies,omitempty"`
}

type status struct {
	Status    defs.ID       `cbor:"id"`
	Source    entity.Handle `cbor:"source,omitzero"`
	Age       int           `cbor:"age,omitzero"`
	Remaining int           `cbor:"remaining,omitzero"`
}

func lifeOf(l sim.Life) life {
	return life{
		Health: l.Health, MaxHealth: l.MaxHealth, Walk: vectorOf(l.Walk), Sprint: l.Sprint, Seat: l.Seat, Equipped: l.Equipped,
		Allegiance: (*allegiance)(l.Allegiance), Statuses: each(l.Statuses, func(a sim.StatusEffect) status { return status(a) }),
		Mind: mindOf(l.Mind), Fighter: fighterOf(l.Fighter),
	}
}

func (l life) restored() sim.Life {
	return sim.Life{Vitals: sim.Vitals{
		Health: l.Health, MaxHealth: l.MaxHealth, Walk: l.Walk.restored(), Sprint: l.Sprint, Seat: l.Seat, Equipped: l.Equipped,
		Allegiance: (*sim.Allegiance)(l.Allegiance), Statuses: each(l.Statuses, func(s status) sim.StatusEffect { return sim.StatusEffect(s) }),
		Mind: l.Mind.restored(), Fighter: l.Fighter.restored(),
	}}
}

type mind struct {
	Kind      defs.BrainKind `cbor:"kind,omitzero"` // by its name in Lua
	State     string         `cbor:"state,omitzero"`
	Restart   bool           `cbor:"restart,omitzero"`
	Target    entity.Handle  `cbor:"target,omitzero"`
	Unseen    int            `cbor:"unseen,omitzero"`
	Home      vector         `cbor:"home,omitzero"`
	Returning bool           `cbor:"returning,omitzero"`
	Rest      int64          `cbor:"rest_until,omitzero"`
	Spawner   defs.ID        `cbor:"spawner,omitzero"`
	Route     *route         `cbor:"route,omitzero"`
}

func mindOf(m sim.Mind) mind {
	return mind{
		Kind: m.Kind, State: m.State, Restart: m.Restart, Target: m.Target, Unseen: m.Unseen,
		Home: vectorOf(m.Home), Returning: m.Returning, Rest: m.Rest, Spawner: m.Spawner, Route: maybe(m.Route, routeOf),
	}
}

func (m mind) restored() sim.Mind {
	return sim.Mind{
		Kind: m.Kind, State: m.State, Restart: m.Restart, Target: m.Target, Unseen: m.Unseen,
		Home: m.Home.restored(), Returning: m.Returning, Rest: m.Rest, Spawner: m.Spawner, Route: maybe(m.Route, route.restored),
	}
}

type route struct {
	Goal     vector        `cbor:"goal,omitzero"`
	Follow   entity.Handle `cbor:"follow,omitzero"`
	Distance float64       `cbor:"distance,omitzero"`
}

func routeOf(r sim.Route) route {
	return route{Goal: vectorOf(r.Goal), Follow: r.Follow, Distance: r.Distance}
}

func (r route) restored() sim.Route {
	return sim.Route{Goal: r.Goal.restored(), Follow: r.Follow, Distance: r.Distance}
}

type fighter struct {
	Slot      string     `cbor:"ability,omitzero"`
	Weapon    defs.ID    `cbor:"weapon,omitzero"`
	Stage     string     `cbor:"stage,omitzero"`
	Ticks     int        `cbor:"ticks,omitzero"`
	Strike    int        `cbor:"strike,omitzero"`
	Charge    float64    `cbor:"charge,omitzero"`
	Auto      bool       `cbor:"auto,omitzero"`
	Heading   vector     `cbor:"heading,omitzero"`
	Clock     int64      `cbor:"clock,omitzero"`
	Cooldowns []cooldown `cbor:"cooldowns,omitempty"`
}

type cooldown struct {
	Slot   string  `cbor:"ability,omitzero"`
	Weapon defs.ID `cbor:"weapon,omitzero"`
	Ready  int64   `cbor:"ready,omitzero"`
}

var stages = names[defs.Stage]{defs.Idle: "", defs.Buildup: "buildup", defs.Charging: "charging", defs.Action: "action", defs.Recover: "recover"}

func fighterOf(f combat.Fighter) fighter {
	return fighter{
		Slot: f.Slot, Weapon: f.Weapon, Stage: stages[f.Stage], Ticks: f.Ticks, Strike: f.Strike, Charge: f.Charge, Auto: f.Auto,
		Heading: vectorOf(f.Heading), Clock: f.Clock, Cooldowns: each(f.Cooldowns, func(c combat.Cooldown) cooldown { return cooldown(c) }),
	}
}

func (f fighter) restored() combat.Fighter {
	return combat.Fighter{
		Slot: f.Slot, Weapon: f.Weapon, Stage: stages.value(f.Stage), Ticks: f.Ticks, Strike: f.Strike, Charge: f.Charge, Auto: f.Auto,
		Heading: f.Heading.restored(), Clock: f.Clock, Cooldowns: each(f.Cooldowns, func(c cooldown) combat.Cooldown { return combat.Cooldown(c) }),
	}
}
