// Package buried shows the deep chunks of a world as plain rock until an eye comes near, so that caves which nobody can
// see are neither generated nor meshed.
package buried

import (
	"maps"
	"slices"
	"sync"

	"emberbox/engine/core/geom"
	"emberbox/engine/world/land"
	"emberbox/engine/world/voxel"
)

// In metres.
const (
	skin = 8 // under the lowest ground of a column, which is always shown

	// An eye reveals what lies this far around and below it.
	outdoorRange, outdoorDrop = 16, 16
	caveRange, caveDrop       = 64, 28
)

// View is a world with its deep chunks hidden. It is safe from any goroutine.
type View struct {
	world *voxel.World

	mutex     sync.Mutex
	generator *land.Generator        // that the floors were found with
	floors    map[voxel.Column]int32 // the Y of the lowest chunk that is shown
}

// NewView has revealed nothing yet.
func NewView(world *voxel.World) *View { return &View{world: world} }

// Chunk implements voxel.Chunks. One that has been edited is always shown.
func (v *View) Chunk(pos voxel.ChunkPos) *voxel.Chunk {
	if pos.Layer() >= 0 && pos.Y < v.floor(pos.Column()) && v.world.EditedLayers(pos.Column())&(1<<pos.Layer()) == 0 {
		pos.Y = voxel.MinY>>voxel.ChunkBits - 1 // which is all rock
	}
	return v.world.Chunk(pos)
}

func (v *View) floor(column voxel.Column) int32 {
	generator := v.world.Generator()
	if floor, known := v.knownFloor(generator, column); known {
		return floor
	}
	return v.lower(generator, column, v.seenFromAbove(generator, column))
}

func (v *View) lower(generator *land.Generator, column voxel.Column, floor int32) int32 {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	if generator != v.world.Generator() {
		return floor // the land has been remade meanwhile, and whoever asked will ask again
	}
	if generator != v.generator {
		v.generator, v.floors = generator, map[voxel.Column]int32{}
	}
	if old, known := v.floors[column]; known {
		floor = min(floor, old)
	}
	v.floors[column] = floor
	return floor
}

// seenFromAbove is the lowest chunk that has any of a column's ground in it, or that a shaft leads straight down to.
func (v *View) seenFromAbove(generator *land.Generator, column voxel.Column) int32 {
	y, palette := generator.LowestGround(column[0]<<voxel.ChunkBits, column[1]<<voxel.ChunkBits)-1, v.world.Palette()
	floor, shafts := (y-skin)>>voxel.ChunkBits, make([]uint16, voxel.ChunkArea)
	for i := range shafts {
		shafts[i] = uint16(i)
	}
	for ; len(shafts) > 0 && y >= voxel.MinY; y-- {
		plane := v.world.Chunk(voxel.ChunkPos{X: column[0], Y: y >> voxel.ChunkBits, Z: column[1]}).Plane(y)
		shafts = slices.DeleteFunc(shafts, func(i uint16) bool { return palette.Traits(plane[i])&voxel.Opaque != 0 })
		floor = min(floor, y>>voxel.ChunkBits)
	}
	return floor
}

// Reveal shows what an eye has come near, from now on, and lists the chunks that were hidden until now.
func (v *View) Reveal(eye geom.Vec3) (revealed []voxel.ChunkPos) {
	generator, cell := v.world.Generator(), eye.Cell()
	reach, drop := int32(outdoorRange), int32(outdoorDrop)
	if cell.Y < generator.Height(cell.X, cell.Z)-1 {
		reach, drop = caveRange, caveDrop
	}
	lowest := max(cell.Y-drop, voxel.MinY) >> voxel.ChunkBits
	for z := (cell.Z - reach) >> voxel.ChunkBits; z <= (cell.Z+reach)>>voxel.ChunkBits; z++ {
		for x := (cell.X - reach) >> voxel.ChunkBits; x <= (cell.X+reach)>>voxel.ChunkBits; x++ {
			column := voxel.Column{x, z}
			// A column that nobody has asked about is left until somebody has, since that generates it.
			floor, known := v.knownFloor(generator, column)
			for y := lowest; known && y < floor; y++ {
				revealed = append(revealed, voxel.ChunkPos{X: x, Y: y, Z: z})
			}
			if known && lowest < floor {
				v.lower(generator, column, lowest)
			}
		}
	}
	return revealed
}

func (v *View) knownFloor(generator *land.Generator, column voxel.Column) (floor int32, known bool) {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	floor, known = v.floors[column]
	return floor, known && v.generator == generator
}

// Trim hides again what was revealed in the columns that keep refuses.
func (v *View) Trim(keep func(voxel.Column) bool) {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	maps.DeleteFunc(v.floors, func(column voxel.Column, _ int32) bool { return !keep(column) })
}
