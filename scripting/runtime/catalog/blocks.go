package catalog

import (
	"slices"

	"emberbox/engine/core/defs"
	"emberbox/scripting/problem"
	"emberbox/scripting/schema"
)

var tooManyBlocks = schema.Fault{Text: problem.Textf("a world can have at most %d types of block, with each state counted as one", MaxBlockTypes)}

// unnumbered counts the variants of a block that the world has never had.
func (b *build) unnumbered(block *defs.Block) (count int) {
	keys := []defs.ID{block.ID}
	if block.States != nil {
		for _, variant := range block.States.Variants[1:] {
			keys = append(keys, variant.Key)
		}
	}
	for _, key := range keys {
		if b.Registry.BlockIDs[key] == defs.Air {
			count++
		}
	}
	return count
}

// numberSpelling lets a definition name a block's states in any order, and name those that are defaults.
func (b *build) numberSpelling(entry *Entry, reference schema.Reference) {
	if reference.ID == reference.ID.Plain() || !slices.Equal(reference.Kinds, []defs.Kind{defs.KindBlock}) {
		return
	}
	_, numbered := b.Registry.BlockIDs[reference.ID]
	switch block := b.Registry.Block(reference.ID); {
	case block == nil:
	case !numbered && len(b.Registry.Blocks) >= MaxBlockTypes:
		b.fail(entry, entry.Fields, tooManyBlocks)
	default:
		b.Registry.AddBlockAs(reference.ID, block)
	}
}

// isBroken reports whether an id that the registry lacks is of a definition that has faults of its own.
func (b *build) isBroken(kind defs.Kind, id defs.ID) bool {
	if id == id.Plain() || kind != defs.KindBlock {
		return b.Find(kind, id) != nil
	}
	entry := b.Find(kind, id.Plain())
	return entry != nil && (entry.decoded == nil || entry.decoded.found.Failed())
}
