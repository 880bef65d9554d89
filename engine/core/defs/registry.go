// Package defs holds what mods define, as plain data that a client can be sent. Lengths are metres, times are
// seconds and angles are degrees. The meaning, default and range of each field are declared in scripting/api.
package defs

import (
	"maps"
	"slices"
	"strings"
)

// TickRate is the number of simulation steps a second, and TickSeconds the length of one.
const (
	TickRate    = 60
	TickSeconds = 1.0 / TickRate
)

// Ticks rounds a duration to whole ticks.
func Ticks(seconds float64) int { return int(seconds*TickRate + 0.5) }

// TicksAtLeastOne is Ticks for a wait or an interval, which cannot take no time.
func TicksAtLeastOne(seconds float64) int { return max(1, Ticks(seconds)) }

// ID is "mod:name". The empty id means none.
type ID string

// Mod is the part before the colon.
func (id ID) Mod() string {
	mod, _, _ := strings.Cut(string(id), ":")
	return mod
}

// Kind is the name of a sort of definition.
type Kind string

// Things can be in the world or in an inventory, and share one set of ids. Each other kind has its own.
const (
	KindCreature   Kind = "creature"
	KindWeapon     Kind = "weapon"
	KindFurniture  Kind = "furniture"
	KindProjectile Kind = "projectile"
	KindItem       Kind = "item"
	KindBlock      Kind = "block"

	KindEmitter   Kind = "emitter"
	KindLight     Kind = "light"
	KindSound     Kind = "sound"
	KindModel     Kind = "model"
	KindRig       Kind = "rig"
	KindStatus    Kind = "status"
	KindLoot      Kind = "loot"
	KindSpawner   Kind = "spawner"
	KindStructure Kind = "structure"
	KindInput     Kind = "input"
	KindCommand   Kind = "command"
	KindWorld     Kind = "world"
)

// Registry is every definition of every running mod. It never changes once built, so any goroutine may read it;
// a reload makes a new one, in which unchanged definitions may keep their address. Every id that one
// definition names exists.
type Registry struct {
	World *World // never nil

	// Blocks is indexed by BlockID. A reload only appends, so stored blocks keep their meaning.
	Blocks      []*Block
	Creatures   map[ID]*Creature
	Weapons     map[ID]*Weapon
	Furniture   map[ID]*Furniture
	Projectiles map[ID]*Projectile
	Items       map[ID]*Item

	Emitters   map[ID]*Emitter
	Lights     map[ID]*Light
	Sounds     map[ID]*Sound
	Models     map[ID]*Model
	Rigs       map[ID]*Rig
	Statuses   map[ID]*Status
	Loot       map[ID]*Loot
	Spawners   map[ID]*Spawner
	Structures map[ID]*Structure
	Inputs     map[ID]*Input
	Commands   map[ID]*Command

	BlockIDs map[ID]BlockID // air included; an alias has a number of its own, for the same block

	Aliases map[Alias]ID `cbor:"-"`
}

// Alias is an id that a definition once had. Its kind is "" for any thing.
type Alias struct {
	Kind Kind
	ID   ID
}

// Current gives the id that a stored one stands for today.
func (r *Registry) Current(kind Kind, id ID) ID {
	if now := r.Aliases[Alias{kind, id}]; now != "" {
		return now
	}
	return id
}

// BlockNames gives the id that each BlockID was given for.
func (r *Registry) BlockNames() []ID {
	names := make([]ID, len(r.Blocks))
	for id, index := range r.BlockIDs {
		names[index] = id
	}
	return names
}

// RegistryAfter is a new registry in which blocks keep the numbers that they had, and are Missing until added.
func RegistryAfter(blockNames []ID) *Registry {
	r, magenta := NewRegistry(), Color{R: 255, B: 255, A: 255}
	for _, id := range blockNames {
		if id != AirID {
			r.AddBlock(&Block{
				Thing: Thing{Meta: Meta{ID: id, Name: string(id)}, Hidden: true},
				Color: magenta, TopColor: magenta, Solid: true, Friction: 1, Missing: true,
			})
		}
	}
	return r
}

// NewRegistry holds only air and a world with nothing set.
func NewRegistry() *Registry {
	return &Registry{
		World:       &World{},
		Blocks:      []*Block{{Thing: Thing{Meta: Meta{ID: AirID, Name: "Air"}}}},
		BlockIDs:    map[ID]BlockID{AirID: Air},
		Aliases:     map[Alias]ID{},
		Creatures:   map[ID]*Creature{},
		Weapons:     map[ID]*Weapon{},
		Furniture:   map[ID]*Furniture{},
		Projectiles: map[ID]*Projectile{},
		Items:       map[ID]*Item{},
		Emitters:    map[ID]*Emitter{},
		Lights:      map[ID]*Light{},
		Sounds:      map[ID]*Sound{},
		Models:      map[ID]*Model{},
		Rigs:        map[ID]*Rig{},
		Statuses:    map[ID]*Status{},
		Loot:        map[ID]*Loot{},
		Spawners:    map[ID]*Spawner{},
		Structures:  map[ID]*Structure{},
		Inputs:      map[ID]*Input{},
		Commands:    map[ID]*Command{},
	}
}

// AddBlock gives a block the next BlockID, or replaces the block of the same id. It is for whoever builds the registry.
func (r *Registry) AddBlock(block *Block) BlockID {
	index, known := r.BlockIDs[block.ID]
	if !known {
		index = BlockID(len(r.Blocks))
		r.BlockIDs[block.ID] = index
		r.Blocks = append(r.Blocks, nil)
	}
	r.Blocks[index] = block
	return index
}

// Thing finds the creature, weapon, furniture, projectile, item or block of an id, or gives nil.
func (r *Registry) Thing(id ID) (*Thing, Kind) {
	if def := r.Creatures[id]; def != nil {
		return &def.Thing, KindCreature
	}
	if def := r.Weapons[id]; def != nil {
		return &def.Thing, KindWeapon
	}
	if def := r.Furniture[id]; def != nil {
		return &def.Thing, KindFurniture
	}
	if def := r.Projectiles[id]; def != nil {
		return &def.Thing, KindProjectile
	}
	if def := r.Items[id]; def != nil {
		return &def.Thing, KindItem
	}
	if index := r.BlockIDs[id]; index != Air && !r.Blocks[index].Missing {
		return &r.Blocks[index].Thing, KindBlock
	}
	return nil, ""
}

// IDs lists the definitions of a kind in a fixed order.
func (r *Registry) IDs(kind Kind) []ID {
	switch kind {
	case KindCreature:
		return sortedIDs(r.Creatures)
	case KindWeapon:
		return sortedIDs(r.Weapons)
	case KindFurniture:
		return sortedIDs(r.Furniture)
	case KindProjectile:
		return sortedIDs(r.Projectiles)
	case KindItem:
		return sortedIDs(r.Items)
	case KindBlock:
		return slices.DeleteFunc(sortedIDs(r.BlockIDs), func(id ID) bool {
			block := r.Blocks[r.BlockIDs[id]]
			return id == AirID || block.Missing || block.ID != id
		})
	case KindEmitter:
		return sortedIDs(r.Emitters)
	case KindLight:
		return sortedIDs(r.Lights)
	case KindSound:
		return sortedIDs(r.Sounds)
	case KindModel:
		return sortedIDs(r.Models)
	case KindRig:
		return sortedIDs(r.Rigs)
	case KindStatus:
		return sortedIDs(r.Statuses)
	case KindLoot:
		return sortedIDs(r.Loot)
	case KindSpawner:
		return sortedIDs(r.Spawners)
	case KindStructure:
		return sortedIDs(r.Structures)
	case KindInput:
		return sortedIDs(r.Inputs)
	case KindCommand:
		return sortedIDs(r.Commands)
	case KindWorld:
		return []ID{r.World.ID}
	}
	return nil
}

func sortedIDs[T any](definitions map[ID]T) []ID { return slices.Sorted(maps.Keys(definitions)) }
