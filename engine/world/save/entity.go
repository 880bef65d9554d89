package save

import (
	"slices"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/entity"
	"emberbox/engine/core/geom"
	"emberbox/engine/world/inventory"
	"emberbox/engine/world/physics"
	"emberbox/engine/world/sim"
)

// The types here, in life.go and in summary.go are the format. They hold no struct or enumeration of the engine's, so
// that it can be rearranged freely. An absent key is zero. Times are ticks, and angles radians.

type storedEntity struct {
	Handle   entity.Handle `cbor:"handle"`
	Serial   uint64        `cbor:"serial"`
	Role     string        `cbor:"role"`
	Def      defs.ID       `cbor:"id"`
	Owner    string        `cbor:"owner,omitzero"`
	Building building      `cbor:"building,omitzero"`
	Age      int           `cbor:"age,omitzero"`
	Lifetime int           `cbor:"lifetime,omitzero"`

	Position vector  `cbor:"position,omitzero"`
	Velocity vector  `cbor:"velocity,omitzero"`
	Size     vector  `cbor:"size,omitzero"`
	Yaw      float64 `cbor:"yaw,omitzero"`
	Pitch    float64 `cbor:"pitch,omitzero"`
	OnGround bool    `cbor:"on_ground,omitzero"`
	InWater  bool    `cbor:"in_water,omitzero"`
	Swimming bool    `cbor:"swimming,omitzero"`
	Blocked  bool    `cbor:"blocked,omitzero"`
	Climbing bool    `cbor:"climbing,omitzero"`
	Coyote   uint8   `cbor:"coyote,omitzero"`

	Label       string       `cbor:"name,omitzero"`
	Pose        string       `cbor:"pose,omitzero"`
	PoseCount   uint8        `cbor:"pose_count,omitzero"`
	Attachments []attachment `cbor:"attachments,omitempty"`

	Life     *life         `cbor:"life,omitzero"`
	Account  *account      `cbor:"player,omitzero"`
	Flight   *flight       `cbor:"flight,omitzero"`
	Stack    stack         `cbor:"stack,omitzero"`
	Slots    []stack       `cbor:"slots,omitempty"`
	Sitter   entity.Handle `cbor:"sitter,omitzero"`
	Solidity *bool         `cbor:"solid,omitzero"`
}

var roles = names[entity.Role]{
	entity.Creature: "creature", entity.Furniture: "furniture", entity.Projectile: "projectile", entity.Pickup: "pickup", entity.Emitter: "emitter",
}

func entityOf(r *sim.Record) storedEntity {
	return storedEntity{
		Handle: r.Handle, Serial: r.Serial, Role: roles[r.Role], Def: r.Def, Owner: r.Owner, Building: building(r.Building),
		Age: r.Age, Lifetime: r.Lifetime,
		Position: vectorOf(r.Position), Velocity: vectorOf(r.Velocity), Size: vectorOf(r.Size), Yaw: r.Yaw, Pitch: r.Pitch,
		OnGround: r.OnGround, InWater: r.InWater, Swimming: r.Swimming, Blocked: r.Blocked, Climbing: r.Climbing, Coyote: r.Coyote,
		Label: r.Label, Pose: r.Pose, PoseCount: r.PoseCount, Attachments: each(r.Attachments, attachmentOf),
		Life: maybe(r.Life, lifeOf), Account: maybe(r.Player, accountOf), Flight: (*flight)(r.Flight),
		Stack: stackOf(r.Stack), Slots: each(r.Slots, stackOf), Sitter: r.Sitter, Solidity: r.Solidity,
	}
}

// sensible reports whether the entity has the parts that the rules take for granted.
func (e *storedEntity) sensible() bool {
	role := roles.value(e.Role)
	if p := e.Account; p != nil && (e.Life == nil || len(e.Slots) < inventory.PlayerSlots || p.Selected < 0 || p.Selected >= inventory.HotbarSlots) {
		return false
	}
	return roles[role] == e.Role && (role == entity.Creature) == (e.Life != nil) && (role == entity.Projectile) == (e.Flight != nil)
}

func (e *storedEntity) restored() *sim.Entity {
	return &sim.Entity{Record: sim.Record{
		Handle: e.Handle, Serial: e.Serial, Role: roles.value(e.Role), Def: e.Def, Owner: e.Owner, Building: sim.BuildingKey(e.Building),
		Age: e.Age, Lifetime: e.Lifetime, Size: e.Size.restored(), Yaw: e.Yaw, Pitch: e.Pitch,
		Body: physics.Body{
			Position: e.Position.restored(), Velocity: e.Velocity.restored(),
			OnGround: e.OnGround, InWater: e.InWater, Swimming: e.Swimming, Blocked: e.Blocked, Climbing: e.Climbing, Coyote: e.Coyote,
		},
		Label: e.Label, Pose: e.Pose, PoseCount: e.PoseCount, Attachments: each(e.Attachments, attachment.restored),
		Life: maybe(e.Life, life.restored), Player: maybe(e.Account, account.restored), Flight: (*sim.Flight)(e.Flight),
		Stack: e.Stack.restored(), Slots: each(e.Slots, stack.restored), Sitter: e.Sitter, Solidity: e.Solidity,
	}}
}

type account struct {
	Name     string  `cbor:"name"`
	Identity string  `cbor:"fingerprint,omitzero"`
	Selected int     `cbor:"selected,omitzero"`
	Bed      *vector `cbor:"bed,omitzero"`
}

func accountOf(p sim.Player) account {
	return account{Name: p.Name, Identity: p.Identity, Selected: p.Selected, Bed: maybe(p.Bed, vectorOf)}
}

func (a account) restored() sim.Player {
	return sim.Player{Account: sim.Account{Name: a.Name, Identity: a.Identity, Selected: a.Selected, Bed: maybe(a.Bed, vector.restored)}}
}

type flight struct {
	Shooter entity.Handle `cbor:"shooter,omitzero"`
	Weapon  defs.ID       `cbor:"weapon,omitzero"`
	Slot    string        `cbor:"ability,omitzero"`
	Power   float64       `cbor:"power,omitzero"`
	Stuck   bool          `cbor:"stuck,omitzero"`
	Passing entity.Handle `cbor:"passing,omitzero"`
}

type attachment struct {
	Emitter defs.ID  `cbor:"emitter,omitzero"`
	Light   defs.ID  `cbor:"light,omitzero"`
	Sound   defs.ID  `cbor:"sound,omitzero"`
	Bone    string   `cbor:"bone,omitzero"`
	Offset  vector   `cbor:"offset,omitzero"`
	RopeTo  uint64   `cbor:"rope_to,omitzero"`
	Rope    [4]uint8 `cbor:"rope_color,omitzero"`
}

func attachmentOf(a defs.Attachment) attachment {
	return attachment{
		Emitter: a.Emitter, Light: a.Light, Sound: a.Sound, Bone: a.Bone, Offset: vectorOf(a.Offset),
		RopeTo: a.RopeTo, Rope: [4]uint8{a.Rope.R, a.Rope.G, a.Rope.B, a.Rope.A},
	}
}

func (a attachment) restored() defs.Attachment {
	return defs.Attachment{
		Emitter: a.Emitter, Light: a.Light, Sound: a.Sound, Bone: a.Bone, Offset: a.Offset.restored(),
		RopeTo: a.RopeTo, Rope: defs.Color{R: a.Rope[0], G: a.Rope[1], B: a.Rope[2], A: a.Rope[3]},
	}
}

type stack struct {
	Item  defs.ID `cbor:"id,omitzero"`
	Count int     `cbor:"count,omitzero"`
}

func stackOf(s defs.Stack) stack     { return stack(s) }
func (s stack) restored() defs.Stack { return defs.Stack(s) }

type vector [3]float64

func vectorOf(v geom.Vec3) vector    { return vector{v.X, v.Y, v.Z} }
func (v vector) restored() geom.Vec3 { return geom.V(v[0], v[1], v[2]) }

// names gives the stored name of each value of an enumeration.
type names[E ~uint8] []string

// value is the zero value for an unknown name.
func (n names[E]) value(name string) E { return E(max(0, slices.Index(n, name))) }

func each[A, B any](list []A, convert func(A) B) (converted []B) {
	converted = slices.Grow(converted, len(list))
	for _, item := range list {
		converted = append(converted, convert(item))
	}
	return converted
}

func maybe[A, B any](optional *A, convert func(A) B) *B {
	if optional == nil {
		return nil
	}
	return new(convert(*optional))
}
