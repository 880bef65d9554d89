package defs

import (
	"iter"
	"maps"
	"reflect"
	"slices"
)

// Registry is every definition of every running mod. It never changes once built, so any goroutine may read it;
// a reload makes a new one, in which unchanged definitions may keep their address. Every id that one
// definition names exists.
type Registry struct {
	World *World // the one in force; never nil

	// Blocks is indexed by BlockID. A reload only appends, so stored blocks keep their meaning.
	Blocks   []*Block
	BlockIDs map[ID]BlockID // by Key, air included; an alias has a number of its own, for the same block
	// TurnedBlocks leads from each block that faces sideways to the one a quarter turn further.
	TurnedBlocks map[BlockID]BlockID

	Aliases    map[Alias]ID
	LandMods   []string // that had a hand in a definition of one of the LandKinds, in order of id
	LandBlocks []ID     // that those definitions name
	// LandEdition is the one that the saved world was made with.
	LandEdition int

	table map[Kind]map[ID]Definition // of every other kind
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

// BlockNames gives the key that each BlockID was given for.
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
				Thing: Thing{Meta: Meta{ID: id.Plain(), Name: string(id.Plain())}, Scale: 1, Stack: 1, Hidden: true},
				Key:   id, Color: magenta, TopColor: magenta, Solid: true, Friction: 1, Depth: 1, Missing: true,
			})
		}
	}
	return r
}

// Successor is the RegistryAfter this one. Its placeholders keep their substance, so that a sea whose mod is away
// buries no one.
func (r *Registry) Successor() *Registry {
	next := RegistryAfter(r.BlockNames())
	next.LandEdition = r.LandEdition
	for i, block := range r.Blocks {
		next.Blocks[i].Solid, next.Blocks[i].Liquid = block.Solid, block.Liquid
	}
	return next
}

// NewRegistry holds only air and a world with nothing set.
func NewRegistry() *Registry {
	return &Registry{
		World:    &World{},
		Blocks:   []*Block{{Thing: Thing{Meta: Meta{ID: AirID, Name: "Air"}}, Key: AirID}},
		BlockIDs: map[ID]BlockID{AirID: Air},
		Aliases:  map[Alias]ID{},
		table:    map[Kind]map[ID]Definition{},

		LandEdition: LandEdition,
	}
}

// Clone gives a registry that can be added to without changing this one.
func (r *Registry) Clone() *Registry {
	clone := new(*r)
	clone.Blocks, clone.BlockIDs, clone.Aliases, clone.table = slices.Clone(r.Blocks), maps.Clone(r.BlockIDs), maps.Clone(r.Aliases), maps.Clone(r.table)
	for kind, definitions := range r.table {
		clone.table[kind] = maps.Clone(definitions)
	}
	return clone
}

// Add stores a definition under an id, in place of any that has it. It is for whoever builds the registry.
func (r *Registry) Add(id ID, def Definition) {
	switch def := def.(type) {
	case *World:
		r.World = def
	case *Block:
		r.AddBlock(def)
	default:
		kind := KindOf(def)
		if r.table[kind] == nil {
			r.table[kind] = map[ID]Definition{}
		}
		r.table[kind][id] = def
	}
}

// Remove takes out a definition that is neither a block nor the world. It is for whoever builds the registry.
func (r *Registry) Remove(kind Kind, id ID) { delete(r.table[kind], id) }

// AddBlock gives a block and each of its variants the next BlockID, or that of the same key. It is for whoever builds
// the registry.
func (r *Registry) AddBlock(block *Block) BlockID {
	if block.Key == "" {
		block.Key = block.ID
	}
	index := r.AddBlockAs(block.Key, block)
	if block.States != nil {
		for _, variant := range block.States.Variants {
			r.AddBlockAs(variant.Key, variant)
		}
	}
	return index
}

// AddBlockAs numbers one spelling of one variant.
func (r *Registry) AddBlockAs(key ID, block *Block) BlockID {
	index, known := r.BlockIDs[key]
	if !known {
		index = BlockID(len(r.Blocks))
		r.BlockIDs[key] = index
		r.Blocks = append(r.Blocks, nil)
	}
	r.Blocks[index] = block
	return index
}

// Find gives the definition of an id, or nil.
func (r *Registry) Find(kind Kind, id ID) Definition {
	switch {
	case kind == KindBlock:
		if index := r.BlockIDs[id]; index != Air && !r.Blocks[index].Missing && id.Plain() == id {
			return r.Blocks[index]
		}
	case kind == KindWorld && r.World.ID == id:
		return r.World
	}
	return r.table[kind][id]
}

func lookUp[T any](r *Registry, kind Kind, id ID) *T {
	def, _ := any(r.table[kind][id]).(*T)
	return def
}

// Has reports whether an id names a definition of one of some kinds.
func (r *Registry) Has(id ID, kinds ...Kind) bool {
	if len(kinds) == 1 && kinds[0] == KindBlock { // air and states can be set, but neither held nor spawned
		return r.Block(id) != nil
	}
	return slices.ContainsFunc(kinds, func(kind Kind) bool { return r.Find(kind, id) != nil })
}

// Thing finds the creature, weapon, furniture, projectile, item or block of an id, or gives nil.
func (r *Registry) Thing(id ID) (*Thing, Kind) {
	for _, kind := range thingKinds {
		if def := r.Find(kind, id); def != nil {
			return def.(anyThing).asThing(), kind
		}
	}
	return nil, ""
}

// IDs lists the definitions of a kind in a fixed order.
func (r *Registry) IDs(kind Kind) []ID {
	switch kind {
	case KindBlock:
		return slices.DeleteFunc(slices.Sorted(maps.Keys(r.BlockIDs)), func(id ID) bool {
			block := r.Blocks[r.BlockIDs[id]]
			return id == AirID || block.Missing || block.ID != id
		})
	case KindWorld:
		return []ID{r.World.ID}
	}
	return slices.Sorted(maps.Keys(r.table[kind]))
}

// Definitions gives all but the blocks and the world, in a fixed order.
func (r *Registry) Definitions() iter.Seq2[ID, Definition] {
	return func(yield func(ID, Definition) bool) {
		for _, kind := range slices.Sorted(maps.Keys(r.table)) {
			for _, id := range r.IDs(kind) {
				if !yield(id, r.table[kind][id]) {
					return
				}
			}
		}
	}
}

// All copies out the definitions of one kind.
func All[T any](r *Registry) map[ID]*T {
	all, kind := map[ID]*T{}, kindsByType[reflect.TypeFor[*T]()]
	for _, id := range r.IDs(kind) {
		all[id] = any(r.Find(kind, id)).(*T)
	}
	return all
}

// Sorted lists the definitions of one kind in order of id.
func Sorted[T any](r *Registry) (all []*T) {
	kind := kindsByType[reflect.TypeFor[*T]()]
	for _, id := range r.IDs(kind) {
		all = append(all, any(r.Find(kind, id)).(*T))
	}
	return all
}
