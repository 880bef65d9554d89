package voxel

import "emberbox/engine/core/defs"

// Traits is what collision and sight need to know of a block type.
type Traits uint8

// The traits.
const (
	Solid  Traits = 1 << iota
	Liquid        // can be swum in
	Opaque        // a solid cube that hides what is behind it
	Plant         // neither solid nor liquid, but there
)

// Palette gives the meaning of every BlockID. It never changes.
type Palette struct {
	Blocks []*defs.Block
	traits []Traits
}

func newPalette(blocks []*defs.Block) *Palette {
	p := &Palette{Blocks: blocks, traits: make([]Traits, len(blocks))}
	for i, block := range blocks {
		switch {
		case defs.BlockID(i) == defs.Air:
		case block.Liquid:
			p.traits[i] = Liquid
		case !block.Solid:
			p.traits[i] = Plant
		case block.Model == "" && block.Color.A == 255:
			p.traits[i] = Solid | Opaque
		default:
			p.traits[i] = Solid
		}
	}
	return p
}

// Traits has none for a block newer than the palette, which a reader may meet during a reload.
func (p *Palette) Traits(block defs.BlockID) Traits {
	if int(block) >= len(p.traits) {
		return 0
	}
	return p.traits[block]
}
