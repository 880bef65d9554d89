package save

import (
	"errors"

	"emberbox/engine/core/entity"
	"emberbox/engine/world/sim"
	"emberbox/engine/world/voxel"
)

// Image is a world in memory that is never written to. It implements sim.Archive.
type Image[M any] struct {
	Mods map[string]M
	contents[M]
	records map[recordName][]byte
}

// NewImage checks the records that Store.Opening gave, in a format of any version up to this one.
func NewImage[M any](version uint64, records []Record) (*Image[M], error) {
	if err := checkVersion(version); err != nil {
		return nil, err
	}
	image := &Image[M]{records: map[recordName][]byte{}}
	for _, r := range records {
		image.records[recordName{r.Bucket, string(r.Key)}] = r.Value
	}
	if len(image.records) < len(records) {
		return nil, errors.New("a record is there twice")
	}
	if err := image.readWorld(image.records[summaryName], image.records[landName]); err != nil {
		return nil, err
	}
	readers := map[string]func(key, record []byte) error{
		string(entitiesBucket): image.readEntity, string(chunksBucket): image.readChunk, string(modsBucket): image.readMod,
	}
	for _, r := range records {
		if read := readers[r.Bucket]; read != nil {
			if err := read(r.Key, r.Value); err != nil {
				return nil, err
			}
		}
	}
	image.Mods = image.mods
	return image, nil
}

// ReadOnly implements sim.Archive.
func (i *Image[M]) ReadOnly() bool { return true }

// Entity implements sim.Archive.
func (i *Image[M]) Entity(h entity.Handle) *sim.Entity {
	key := entityKey(h)
	e, _ := decodeEntity(key, i.records[recordName{string(entitiesBucket), string(key)}])
	return e
}

// Edits implements sim.Archive.
func (i *Image[M]) Edits(pos voxel.ChunkPos) voxel.Edits {
	key := chunkKey(pos)
	packed, _ := unseal(key, i.records[recordName{string(chunksBucket), string(key)}])
	edits, _ := unpackEdits(packed)
	return edits
}

// SetLand replaces the land with one that has been checked.
func (i *Image[M]) SetLand(land *voxel.Land) { i.land = land }
