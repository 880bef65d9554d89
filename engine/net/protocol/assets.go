package protocol

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"

	"emberbox/engine/asset/sound"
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
	Registry         *defs.Registry
	Rigs, Structures map[defs.ID]defs.Hash // models and sounds have a field for theirs
}

// asset is the bulk of one model, sound, rig or structure, which seldom changes when anything else does.
type asset struct {
	Palette    []defs.Swatch
	Parts      []defs.Part
	Data       []byte
	Tones      []defs.Tone
	Animations map[string]*defs.Animation
	Blocks     defs.Grid
}

// Blob is one blob, as an encoded Update that any number of clients can be sent.
type Blob struct {
	Hash    defs.Hash
	Message []byte
}

func blobOf(value any) Blob {
	blob := must(canonicalEncoding.Marshal(value))
	return Blob{HashOf(blob), Encode(&Update{Blob: blob})}
}

// Packer turns registries into parcels, and encodes only what has changed. The zero value is ready.
type Packer struct {
	registry *defs.Registry
	parcels  []Blob
	assets   map[any]Blob // by the hash that a definition has, or else its address
}

// Pack gives the parcels of a registry's assets, and last that of its catalogue.
func (p *Packer) Pack(registry *defs.Registry) []Blob {
	if registry == p.registry {
		return p.parcels
	}
	old := p.assets
	*p = Packer{registry: registry, assets: map[any]Blob{}}
	added := map[defs.Hash]bool{}
	add := func(key any, content asset) defs.Hash {
		parcel, known := old[key]
		if !known {
			parcel = blobOf(content)
		}
		if p.assets[key] = parcel; !added[parcel.Hash] {
			added[parcel.Hash], p.parcels = true, append(p.parcels, parcel)
		}
		return parcel.Hash
	}
	bare := *registry
	bare.Models, bare.Sounds = maps.Clone(registry.Models), maps.Clone(registry.Sounds)
	bare.Rigs, bare.Structures = maps.Clone(registry.Rigs), maps.Clone(registry.Structures)
	c := catalogue{&bare, map[defs.ID]defs.Hash{}, map[defs.ID]defs.Hash{}}
	for id, rig := range registry.Rigs {
		r := *rig
		c.Rigs[id], r.Animations, bare.Rigs[id] = add(rig, asset{Animations: rig.Animations}), nil, &r
	}
	for id, structure := range registry.Structures {
		s := *structure
		c.Structures[id], s.Blocks, bare.Structures[id] = add(structure, asset{Blocks: structure.Blocks}), defs.Grid{}, &s
	}
	for id, model := range registry.Models {
		m := *model
		m.Hash, m.Palette, m.Parts = add(m.Hash, asset{Palette: m.Palette, Parts: m.Parts}), nil, nil
		bare.Models[id] = &m
	}
	for id, recording := range registry.Sounds {
		s := *recording
		s.Hash, s.Data, s.Tones = add(s.Hash, asset{Data: s.Data, Tones: s.Tones}), nil, nil
		bare.Sounds[id] = &s
	}
	p.parcels = append(p.parcels, blobOf(c))
	return p.parcels
}

// Unpacker turns blobs from anyone into registries that are safe to use. The zero value is ready.
type Unpacker struct {
	blobs  map[defs.Hash][]byte // added since the last registry
	bytes  int
	assets map[defs.Hash]*unpacked // of the last registry
}

type unpacked struct {
	asset
	bytes   int
	highest uint8 // of the values in Blocks
}

// Add keeps a blob until the next registry, and gives its hash.
func (u *Unpacker) Add(blob []byte) (defs.Hash, error) {
	if u.bytes += len(blob); u.bytes > maxBlobBytes || len(u.blobs) >= maxBlobs {
		return defs.Hash{}, errTooManyAssets
	}
	if u.blobs == nil {
		u.blobs = map[defs.Hash][]byte{}
	}
	hash := HashOf(blob)
	u.blobs[hash] = blob
	return hash, nil
}

var errTooManyAssets = fmt.Errorf("there are more than %d assets, or more than %d MiB of them", maxBlobs, maxBlobBytes>>20)

// Unpack builds the registry of a hash, from the blobs added since the last one and from that one's assets.
func (u *Unpacker) Unpack(hash defs.Hash) (*defs.Registry, error) {
	c, err := decode[catalogue](u.blobs[hash], MaxUpdate, maxDefinitionsValues)
	if err != nil {
		return nil, fmt.Errorf("the definitions: %w", err)
	}
	registry := c.Registry
	if err := validateRegistry(registry); err != nil {
		return nil, err
	}
	used, bytes := map[defs.Hash]*unpacked{}, 0
	find := func(hash defs.Hash) (a *unpacked, err error) {
		if used[hash] == nil {
			if used[hash], err = u.open(hash); err != nil {
				return nil, err
			}
			if bytes += used[hash].bytes; bytes > maxBlobBytes {
				return nil, errTooManyAssets
			}
		}
		return used[hash], nil
	}
	for id, m := range registry.Models {
		a, err := find(m.Hash)
		if err != nil {
			return nil, fmt.Errorf("model %q: %w", id, err)
		}
		m.Palette, m.Parts = a.Palette, a.Parts
	}
	for id, s := range registry.Sounds {
		a, err := find(s.Hash)
		if err != nil {
			return nil, fmt.Errorf("sound %q: %w", id, err)
		}
		s.Data, s.Tones = a.Data, a.Tones
	}
	for id, rig := range registry.Rigs {
		a, err := find(c.Rigs[id])
		if err != nil {
			return nil, fmt.Errorf("rig %q: %w", id, err)
		}
		rig.Animations = a.Animations
	}
	for id, s := range registry.Structures {
		a, err := find(c.Structures[id])
		if err == nil {
			s.Blocks, err = a.Blocks, validatePalette(a.highest, len(s.Palette))
		}
		if err != nil {
			return nil, fmt.Errorf("structure %q: %w", id, err)
		}
	}
	if chunkWork(registry) > maxChunkWork {
		return nil, errors.New("the land has too many structures and sites to generate")
	}
	*u = Unpacker{assets: used}
	return registry, nil
}

func (u *Unpacker) open(hash defs.Hash) (*unpacked, error) {
	if known := u.assets[hash]; known != nil {
		return known, nil
	}
	blob := u.blobs[hash]
	if blob == nil {
		return nil, errors.New("its content was not sent")
	}
	a, err := decodeSanitized[asset](blob, maxDefinitionsValues)
	if err != nil {
		return nil, err
	}
	// A value that costs a byte to send takes many to hold.
	const valueBytes = 32
	opened := &unpacked{asset: *a, bytes: len(blob) + valueBytes*countValues(blob)}
	for _, part := range a.Parts {
		for i := range part.Frames {
			highest, err := validateGrid(&part.Frames[i])
			if err = errors.Join(err, validatePalette(highest, len(a.Palette))); err != nil {
				return nil, err
			}
		}
	}
	if opened.highest, err = validateGrid(&a.Blocks); err == nil && len(a.Data) > 0 {
		err = sound.Check(a.Data)
	}
	return opened, err
}
