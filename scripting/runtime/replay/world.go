package replay

import (
	"errors"
	"fmt"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/core/settings"
	"emberbox/engine/net/protocol"
	"emberbox/engine/world/save"
	"emberbox/engine/world/voxel"
	"emberbox/scripting/api"
	"emberbox/scripting/script"
	"emberbox/scripting/vm"
)

// Image is the world that a replay opens with.
type Image = save.Image[*script.SavedData]

// Limits on the world in a replay, far beyond any that could be played.
const (
	maxWorldValues     = 64 << 20
	maxSurveyedColumns = 1 << 16
)

// Settings gives the viewer's settings as the replay is to run under them: its own limits count only where they are lower.
// Physics stays on the tick's goroutine, where a fault that a crafted world causes can be caught.
func (r *Replay) Settings(viewer settings.Settings) settings.Settings {
	const leastRange, mostRange, leastInstructions = 8, 4096, 1000
	viewer.Physics = settings.Physics{ProcessingRange: geom.ClampFinite(r.ProcessingRange, leastRange, mostRange)}
	limits := &viewer.Limits
	limits.Instructions = min(limits.Instructions, max(r.Instructions, leastInstructions))
	limits.MemoryMB = min(limits.MemoryMB, max(r.MemoryMB, 1))
	if r.TotalMemoryMB > 0 && r.TotalMemoryMB < vm.PoolMB(*limits) {
		limits.TotalMemoryMB = r.TotalMemoryMB
	}
	return viewer
}

// World makes the world that the replay opens with, or gives nil for one that grows from its seed.
func (r *Replay) World(limits settings.Limits) (_ *Image, err error) {
	if r.WorldFormat == 0 {
		return nil, nil
	}
	// The code that reads a world trusts its checksums, which anyone can forge.
	defer func() {
		if caught := recover(); caught != nil {
			err = r.Damaged(fmt.Errorf("its world makes no sense (%v)", caught))
		}
	}()
	total := 0
	for _, record := range r.world {
		values := record.Values(protocol.CountValues)
		if total += values; values > 4*maxBlockValues || total > maxWorldValues {
			return nil, r.Damaged(errors.New("its world holds too many values"))
		}
	}
	image, err := save.NewImage[*script.SavedData](r.WorldFormat, r.world)
	if err == nil {
		err = checkLand(image)
	}
	if err != nil {
		return nil, r.Damaged(err)
	}
	return image, r.checkData(image, limits)
}

// checkLand holds the land to what a client accepts from a server.
func checkLand(image *Image) error {
	land, summary := image.Land(), image.Summary()
	if len(summary.Surveyed) > maxSurveyedColumns {
		return errors.New("its world holds too many values")
	}
	if land == nil {
		return nil
	}
	blobs, unpacker := new(protocol.Packer).Pack(land.Impose(defs.RegistryAfter(summary.Blocks))), protocol.NewUnpacker(api.Limits())
	for _, blob := range blobs {
		update, err := protocol.DecodeUpdate(blob.Message, api.Limits())
		if err == nil {
			_, err = unpacker.Add(update.Blob)
		}
		if err != nil {
			return err
		}
	}
	registry, err := unpacker.Unpack(blobs[len(blobs)-1].Hash)
	if err != nil {
		return err
	}
	checked := voxel.LandOf(registry)
	checked.Mods, checked.Liquids, checked.Passable = land.Mods, land.Liquids, land.Passable
	image.SetLand(checked)
	return nil
}

// checkData comes before the data is made into tables, which takes far more room than it does stored.
func (r *Replay) checkData(image *Image, limits settings.Limits) error {
	const tableBytes, valueBytes = 96, 16
	total := 0
	for id, saved := range image.Mods {
		if saved == nil {
			continue
		}
		megabytes := (saved.Data.Tables()*tableBytes + saved.Data.Values()*valueBytes) >> 20
		if total += megabytes; megabytes > limits.MemoryMB || total > vm.PoolMB(limits) {
			return fmt.Errorf("%s: the data of the mod %.80q is more than limits.memory_mb and limits.total_memory_mb allow", r.Name, id)
		}
	}
	return nil
}
