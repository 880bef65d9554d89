package protocol

import (
	"errors"
	"fmt"

	"emberbox/engine/asset/shape"
	"emberbox/engine/core/defs"
	"emberbox/engine/world/land"
)

// maxLandWork is about two seconds for one chunk: far more than mods may ask for.
const maxLandWork = 20 * land.MaxWork

// Unpacker turns blobs from anyone into registries that are safe to use.
type Unpacker struct {
	declared defs.Limits
	blobs    map[defs.Hash][]byte // added since the last registry
	bytes    int
	faces    int
	assets   map[assetKey]*unpackedAsset // of the last registry
}

// NewUnpacker holds definitions to the limits that their declarations give.
func NewUnpacker(declared defs.Limits) *Unpacker { return &Unpacker{declared: declared} }

type assetKey struct {
	kind defs.Kind
	hash defs.Hash
}

type unpackedAsset struct {
	def     defs.Definition // with nothing but the asset in it
	bytes   int
	faces   int
	highest uint8 // of the values in a structure's grid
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
	registry, err := u.bareRegistry(c)
	if err != nil {
		return nil, err
	}
	next := Unpacker{declared: u.declared, assets: map[assetKey]*unpackedAsset{}}
	for _, entry := range c.Entries {
		if err := u.complete(registry.Find(entry.Kind, entry.ID), entry, &next); err != nil {
			return nil, fmt.Errorf("%s %q: %w", entry.Kind, entry.ID, err)
		}
	}
	if err := land.Check(registry, maxLandWork); err != nil {
		return nil, err
	}
	*u = Unpacker{declared: u.declared, assets: next.assets}
	return registry, nil
}

// bareRegistry holds every definition, within its limits but without its asset.
func (u *Unpacker) bareRegistry(c *catalogue) (*defs.Registry, error) {
	switch err := validateBlocks(c); {
	case err != nil:
		return nil, err
	case len(u.declared) == 0:
		return nil, errors.New("this client was given no limits to check definitions against")
	case len(c.Entries) > maxItems:
		return nil, fmt.Errorf("there are more than %d definitions", maxItems)
	}
	r := defs.NewRegistry()
	r.LandEdition = c.LandEdition
	r.World, r.Blocks, r.BlockIDs, r.TurnedBlocks = c.World, append(r.Blocks, c.Blocks[1:]...), c.BlockIDs, c.Turned
	for _, entry := range c.Entries {
		def := entry.Kind.New()
		if def == nil || entry.Kind == defs.KindBlock || entry.Kind == defs.KindWorld || r.Find(entry.Kind, entry.ID) != nil {
			return nil, fmt.Errorf("the definitions cannot list the %.40q %.80q", entry.Kind, entry.ID)
		}
		if err := decoding.Unmarshal(entry.Fields, def); err != nil {
			return nil, fmt.Errorf("the definitions: %w", err)
		}
		def.Base().ID = entry.ID
		copyAsset(def, entry.Kind.New())
		r.Add(entry.ID, def)
	}
	s := sanitizer{u.declared, r}
	s.sanitize(r.World)
	for _, block := range r.Blocks[1:] {
		s.sanitize(block)
	}
	for _, def := range r.Definitions() {
		s.sanitize(def)
	}
	return r, nil
}

// complete gives a definition its asset, which it adds to those of next.
func (u *Unpacker) complete(def defs.Definition, entry catalogueEntry, next *Unpacker) error {
	if rig, is := def.(*defs.Rig); is && hasCycle(rig.Bones) {
		return errors.New("a bone is its own ancestor")
	}
	if !copyAsset(def, entry.Kind.New()) {
		return nil
	} else if entry.Asset == nil {
		return errNotSent
	}
	key := assetKey{entry.Kind, *entry.Asset}
	asset := next.assets[key]
	if asset == nil {
		var err error
		if asset, err = u.open(key); err != nil {
			return err
		}
		next.assets[key], next.bytes, next.faces = asset, next.bytes+asset.bytes, next.faces+asset.faces
	}
	if next.bytes > maxBlobBytes {
		return errTooManyAssets
	}
	if next.faces > shape.MaxTotalFaces {
		return fmt.Errorf("the models together have more than %d faces", shape.MaxTotalFaces)
	}
	copyAsset(def, asset.def)
	if hash := assetHash(def); hash != nil {
		*hash = key.hash
	}
	if structure, is := def.(*defs.Structure); is {
		return validatePalette(asset.highest, len(structure.Palette))
	}
	return nil
}

var errNotSent = errors.New("its content was not sent")

func (u *Unpacker) open(key assetKey) (*unpackedAsset, error) {
	if known := u.assets[key]; known != nil {
		return known, nil
	}
	blob := u.blobs[key.hash]
	if blob == nil {
		return nil, errNotSent
	}
	// A value that costs a byte to send takes many to hold.
	const valueBytes = 32
	asset := &unpackedAsset{def: key.kind.New(), bytes: len(blob) + valueBytes*CountValues(blob)}
	if err := decodeInto(asset.def, blob, MaxUpdate, maxDefinitionsValues); err != nil {
		return nil, err
	}
	sanitizer{declared: u.declared}.sanitize(asset.def)
	return asset, asset.validate()
}
