package defs

import (
	"reflect"
	"slices"
)

// Kind is the name of a sort of definition.
type Kind string

// Definition is a pointer to the struct of any kind.
type Definition interface{ Base() *Meta }

// The table of kinds. Those whose struct holds a Thing can be in the world or in an inventory, and share one set of
// ids. Each other kind has its own.
var (
	KindCreature   = newKind[Creature]("creature")
	KindWeapon     = newKind[Weapon]("weapon")
	KindFurniture  = newKind[Furniture]("furniture")
	KindProjectile = newKind[Projectile]("projectile")
	KindItem       = newKind[Item]("item")
	KindBlock      = newKind[Block]("block")
	KindEmitter    = newKind[Emitter]("emitter")
	KindLight      = newKind[Light]("light")
	KindSound      = newKind[Sound]("sound")
	KindModel      = newKind[Model]("model")
	KindImage      = newKind[Image]("image")
	KindRig        = newKind[Rig]("rig")
	KindStatus     = newKind[Status]("status")
	KindResource   = newKind[Resource]("resource")
	KindLoot       = newKind[Loot]("loot")
	KindSpawner    = newKind[Spawner]("spawner")
	KindStructure  = newKind[Structure]("structure")
	KindNoise      = newKind[Noise]("noise")
	KindBiome      = newKind[Biome]("biome")
	KindLandform   = newKind[Landform]("landform")
	KindOre        = newKind[Ore]("ore")
	KindRealm      = newKind[Realm]("realm")
	KindScreen     = newKind[Screen]("screen")
	KindInput      = newKind[Input]("input")
	KindCommand    = newKind[Command]("command")
	KindPrivilege  = newKind[Privilege]("privilege")
	KindWorld      = newKind[World]("world")
)

// LandKinds are those that the land grows from.
var LandKinds = []Kind{KindWorld, KindStructure, KindNoise, KindBiome, KindLandform, KindOre, KindRealm}

// Shorthands for Find.

func (r *Registry) Creature(id ID) *Creature     { return lookUp[Creature](r, KindCreature, id) }
func (r *Registry) Weapon(id ID) *Weapon         { return lookUp[Weapon](r, KindWeapon, id) }
func (r *Registry) Furniture(id ID) *Furniture   { return lookUp[Furniture](r, KindFurniture, id) }
func (r *Registry) Projectile(id ID) *Projectile { return lookUp[Projectile](r, KindProjectile, id) }
func (r *Registry) Item(id ID) *Item             { return lookUp[Item](r, KindItem, id) }
func (r *Registry) Emitter(id ID) *Emitter       { return lookUp[Emitter](r, KindEmitter, id) }
func (r *Registry) Light(id ID) *Light           { return lookUp[Light](r, KindLight, id) }
func (r *Registry) Sound(id ID) *Sound           { return lookUp[Sound](r, KindSound, id) }
func (r *Registry) Model(id ID) *Model           { return lookUp[Model](r, KindModel, id) }
func (r *Registry) Image(id ID) *Image           { return lookUp[Image](r, KindImage, id) }
func (r *Registry) Rig(id ID) *Rig               { return lookUp[Rig](r, KindRig, id) }
func (r *Registry) Status(id ID) *Status         { return lookUp[Status](r, KindStatus, id) }
func (r *Registry) Resource(id ID) *Resource     { return lookUp[Resource](r, KindResource, id) }
func (r *Registry) Loot(id ID) *Loot             { return lookUp[Loot](r, KindLoot, id) }
func (r *Registry) Spawner(id ID) *Spawner       { return lookUp[Spawner](r, KindSpawner, id) }
func (r *Registry) Structure(id ID) *Structure   { return lookUp[Structure](r, KindStructure, id) }
func (r *Registry) Noise(id ID) *Noise           { return lookUp[Noise](r, KindNoise, id) }
func (r *Registry) Biome(id ID) *Biome           { return lookUp[Biome](r, KindBiome, id) }
func (r *Registry) Realm(id ID) *Realm           { return lookUp[Realm](r, KindRealm, id) }
func (r *Registry) Screen(id ID) *Screen         { return lookUp[Screen](r, KindScreen, id) }
func (r *Registry) Input(id ID) *Input           { return lookUp[Input](r, KindInput, id) }
func (r *Registry) Command(id ID) *Command       { return lookUp[Command](r, KindCommand, id) }
func (r *Registry) Privilege(id ID) *Privilege   { return lookUp[Privilege](r, KindPrivilege, id) }

var (
	typesByKind = map[Kind]reflect.Type{}
	kindsByType = map[reflect.Type]Kind{} // by the type of a Definition
	thingKinds  []Kind
)

func newKind[T any](name Kind) Kind {
	typesByKind[name], kindsByType[reflect.TypeFor[*T]()] = reflect.TypeFor[T](), name
	if _, is := any(new(T)).(anyThing); is {
		thingKinds = append(thingKinds, name)
	}
	return name
}

// KindOf gives the kind that a definition is.
func KindOf(def Definition) Kind { return kindsByType[reflect.TypeOf(def)] }

// New makes an empty definition of the kind, or gives nil for a kind that does not exist.
func (k Kind) New() Definition {
	if t := typesByKind[k]; t != nil {
		return reflect.New(t).Interface().(Definition)
	}
	return nil
}

// IsThing reports whether the kind shares its ids with the other things.
func (k Kind) IsThing() bool { return slices.Contains(thingKinds, k) }

type anyThing interface{ asThing() *Thing }

func (t *Thing) asThing() *Thing { return t }
