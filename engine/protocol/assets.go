package protocol

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"

	"emberbox/engine/defs"
	"emberbox/engine/sound"
)

// Limits on all the blobs of one registry together.
const (
	MaxBlobs     = 1 << 16
	MaxBlobBytes = 448 << 20
)

// HashOf names a blob: the content of a model or a sound, or a registry that names such blobs in place of holding them.
func HashOf(blob []byte) defs.Hash { return sha256.Sum256(blob) }

// asset is the content of a model or of a sound.
type asset struct {
	Palette []defs.Swatch
	Parts   []defs.Part
	Data    []byte
	Tones   []defs.Tone
}

// Parcel is one blob, as an encoded Update that any number of clients can be sent.
type Parcel struct {
	Hash    defs.Hash
	Message []byte
}

func parcelOf(value any) Parcel {
	blob := must(steadyEncoding.Marshal(value))
	return Parcel{HashOf(blob), Encode(&Update{Blob: blob})}
}

// Packer turns registries into parcels, and encodes only what has changed. The zero value is ready.
type Packer struct {
	registry *defs.Registry
	parcels  []Parcel
	assets   map[defs.Hash]Parcel // by the hash that the definition has
}

// Pack gives the parcels of a registry's assets, and last that of the registry itself.
func (p *Packer) Pack(registry *defs.Registry) []Parcel {
	if registry == p.registry {
		return p.parcels
	}
	old := p.assets
	*p = Packer{registry: registry, assets: map[defs.Hash]Parcel{}}
	add := func(key defs.Hash, content asset) defs.Hash {
		if _, added := p.assets[key]; !added {
			parcel, known := old[key]
			if !known {
				parcel = parcelOf(content)
			}
			p.assets[key], p.parcels = parcel, append(p.parcels, parcel)
		}
		return p.assets[key].Hash
	}
	bare := *registry
	bare.Models, bare.Sounds = maps.Clone(registry.Models), maps.Clone(registry.Sounds)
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
	p.parcels = append(p.parcels, parcelOf(&bare))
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
	bytes int
}

// Add keeps a blob until the next registry, and gives its hash.
func (u *Unpacker) Add(blob []byte) (defs.Hash, error) {
	if u.bytes += len(blob); u.bytes > MaxBlobBytes || len(u.blobs) >= MaxBlobs {
		return defs.Hash{}, errTooManyAssets
	}
	if u.blobs == nil {
		u.blobs = map[defs.Hash][]byte{}
	}
	hash := HashOf(blob)
	u.blobs[hash] = blob
	return hash, nil
}

var errTooManyAssets = fmt.Errorf("there are more than %d assets, or more than %d MiB of them", MaxBlobs, MaxBlobBytes>>20)

// Unpack builds the registry of a hash, from the blobs added since the last one and from that one's assets.
func (u *Unpacker) Unpack(hash defs.Hash) (*defs.Registry, error) {
	registry, err := decode[defs.Registry](u.blobs[hash], MaxUpdate, maxDefinitionsValues)
	if err != nil {
		return nil, fmt.Errorf("the definitions: %w", err)
	}
	if err := vetRegistry(registry); err != nil {
		return nil, err
	}
	used, bytes := map[defs.Hash]*unpacked{}, 0
	find := func(hash defs.Hash) (a *unpacked, err error) {
		if used[hash] == nil {
			if used[hash], err = u.open(hash); err != nil {
				return nil, err
			}
			if bytes += used[hash].bytes; bytes > MaxBlobBytes {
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
	a, err := decodeTamed[asset](blob, maxDefinitionsValues)
	if err != nil {
		return nil, err
	}
	// What the decoded lists take counts too, since empty parts and frames cost almost nothing to send.
	const entryBytes = 64
	bytes := len(blob) + entryBytes*(len(a.Palette)+len(a.Tones))
	for _, part := range a.Parts {
		bytes += entryBytes * (1 + len(part.Frames))
		for i := range part.Frames {
			if err := vetGrid(&part.Frames[i], len(a.Palette)); err != nil {
				return nil, err
			}
		}
	}
	if len(a.Data) > 0 {
		err = sound.Check(a.Data)
	}
	return &unpacked{*a, bytes}, err
}
