package voxel

import "emberbox/engine/core/defs"

// Traits is what the busiest loops need to know of a block, without looking at its definition.
type Traits uint16

// The traits.
const (
	Solid       Traits = 1 << iota
	Liquid             // can be swum in
	Opaque             // a solid cube that hides what is behind it, and stops light
	Plant              // neither solid nor liquid, but there
	Cube               // solid in all of its cell and no more
	Shaped             // solid in its Collision boxes
	Boxed              // a ray meets only its Boxes
	Climbable          // as a ladder
	Replaceable        // as grass
	Luminous           // it gives light
	Flowing            // a liquid that is not a source
	Watchful           // it may act when a neighbour changes
	Steppable          // it has a hook for being stepped on
)

// Palette gives the meaning of every BlockID. It never changes.
type Palette struct {
	Blocks []*defs.Block
	traits []Traits
	all    Traits
}

func newPalette(blocks []*defs.Block) *Palette {
	p := &Palette{Blocks: blocks, traits: make([]Traits, len(blocks))}
	for i, block := range blocks {
		if defs.BlockID(i) != defs.Air {
			p.traits[i] = substanceOf(block) | behaviourOf(block)
			p.all |= p.traits[i]
		}
	}
	return p
}

func substanceOf(block *defs.Block) Traits {
	switch {
	case block.Liquid:
		return Liquid | Flowing.When(block.Flow > 0 && block.Depth < 1)
	case !block.Solid:
		return Plant
	case len(block.Collision) > 0:
		return Solid | Shaped
	}
	return Solid | Cube | Opaque.When(block.Model == "" && block.Color.A == 255 && len(block.Boxes) == 0)
}

func behaviourOf(block *defs.Block) Traits {
	hooks := &block.Hooks
	return Boxed.When(len(block.Boxes) > 0) | Climbable.When(block.Climbable) | Replaceable.When(block.Replaceable) |
		Luminous.When(block.Light > 0) | Steppable.When(hooks[defs.OnStep] != 0) |
		Watchful.When(block.Flow > 0 || block.Falls || block.Support != "" || hooks[defs.OnNeighbor] != 0 || hooks[defs.OnMeet] != 0)
}

// When gives the traits, or none.
func (t Traits) When(has bool) Traits {
	if has {
		return t
	}
	return 0
}

// Traits has none for a block newer than the palette, which a reader may meet during a reload.
func (p *Palette) Traits(block defs.BlockID) Traits {
	if int(block) >= len(p.traits) {
		return 0
	}
	return p.traits[block]
}

// Def is that of air for a block newer than the palette.
func (p *Palette) Def(block defs.BlockID) *defs.Block {
	if int(block) >= len(p.Blocks) {
		block = defs.Air
	}
	return p.Blocks[block]
}

// Has reports whether any type of block has one of the traits.
func (p *Palette) Has(traits Traits) bool { return p.all&traits != 0 }

// TraitsIn gives those of all a chunk's Types together.
func (p *Palette) TraitsIn(chunk *Chunk) (traits Traits) {
	for _, block := range chunk.types {
		traits |= p.Traits(block)
	}
	return traits
}
