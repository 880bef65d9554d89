package protocol

import (
	"crypto/sha256"
	"reflect"

	"github.com/fxamacker/cbor/v2"

	"emberbox/engine/core/defs"
)

// Limits on all the blobs of one registry together.
const (
	maxBlobs     = 1 << 16
	maxBlobBytes = 448 << 20
)

// HashOf names a blob: an asset, or a catalogue.
func HashOf(blob []byte) defs.Hash { return sha256.Sum256(blob) }

// catalogue is a registry that names its assets in place of holding them.
type catalogue struct {
	World    *defs.World
	Blocks   []*defs.Block
	BlockIDs map[defs.ID]defs.BlockID
	Turned   map[defs.BlockID]defs.BlockID
	Entries  []catalogueEntry

	LandEdition int
}

type catalogueEntry struct {
	_      struct{} `cbor:",toarray"`
	Kind   defs.Kind
	ID     defs.ID
	Fields cbor.RawMessage
	Asset  *defs.Hash
}

// copyAsset copies the bulk of a definition, which seldom changes when anything else does and so travels as a blob of
// its own, to another of its kind. It is false for a kind that has none.
func copyAsset(to, from defs.Definition) bool {
	switch from := from.(type) {
	case *defs.Model:
		to.(*defs.Model).Palette, to.(*defs.Model).Parts = from.Palette, from.Parts
	case *defs.Sound:
		to.(*defs.Sound).Data, to.(*defs.Sound).Tones = from.Data, from.Tones
	case *defs.Image:
		to.(*defs.Image).Width, to.(*defs.Image).Height, to.(*defs.Image).Pixels = from.Width, from.Height, from.Pixels
	case *defs.Rig:
		to.(*defs.Rig).Animations = from.Animations
	case *defs.Structure:
		to.(*defs.Structure).Blocks = from.Blocks
	default:
		return false
	}
	return true
}

// assetHash points at a definition's own name for its asset, if its kind has one.
func assetHash(def defs.Definition) *defs.Hash {
	switch def := def.(type) {
	case *defs.Model:
		return &def.Hash
	case *defs.Sound:
		return &def.Hash
	case *defs.Image:
		return &def.Hash
	}
	return nil
}

// Blob is an asset or a catalogue, as an encoded Update that any number of clients can be sent.
type Blob struct {
	Hash    defs.Hash
	Message []byte
}

func blobOf(value any) Blob {
	data := must(canonicalEncoding.Marshal(value))
	return Blob{HashOf(data), Encode(&Update{Blob: data})}
}

// Packer turns registries into blobs, and encodes only the assets that have changed. The zero value is ready.
type Packer struct {
	registry *defs.Registry
	blobs    []Blob
	assets   map[any]Blob // by the hash that a definition has, or else its address
}

// Pack gives the blobs of a registry's assets, and last that of its catalogue.
func (p *Packer) Pack(registry *defs.Registry) []Blob {
	if registry == p.registry {
		return p.blobs
	}
	old := p.assets
	*p = Packer{registry: registry, assets: map[any]Blob{}}
	c, added := catalogue{World: registry.World, Blocks: registry.Blocks, BlockIDs: registry.BlockIDs, LandEdition: registry.LandEdition, Turned: registry.TurnedBlocks}, map[defs.Hash]bool{}
	for id, def := range registry.Definitions() {
		entry := catalogueEntry{Kind: defs.KindOf(def), ID: id}
		if asset := entry.Kind.New(); copyAsset(asset, def) {
			var key any = def
			if hash := assetHash(def); hash != nil {
				key = *hash
			}
			blob, known := old[key]
			if !known {
				blob = blobOf(asset)
			}
			if !added[blob.Hash] {
				p.blobs = append(p.blobs, blob)
			}
			p.assets[key], added[blob.Hash], entry.Asset, def = blob, true, &blob.Hash, withoutAsset(def)
		}
		entry.Fields = must(canonicalEncoding.Marshal(def))
		c.Entries = append(c.Entries, entry)
	}
	p.blobs = append(p.blobs, blobOf(c))
	return p.blobs
}

func withoutAsset(def defs.Definition) defs.Definition {
	bare := defs.KindOf(def).New()
	reflect.ValueOf(bare).Elem().Set(reflect.ValueOf(def).Elem())
	copyAsset(bare, defs.KindOf(def).New())
	if hash := assetHash(bare); hash != nil {
		*hash = defs.Hash{} // a client names the asset by its blob
	}
	return bare
}
