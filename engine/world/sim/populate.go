package sim

import (
	"maps"
	"math"
	"slices"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/world/land"
	"emberbox/engine/world/voxel"
)

const (
	surveyColumns  = 4 // to every side of a player
	surveysPerTick = 2

	// A buried building waits until someone is this near, or its entities would keep the chunks around it in use.
	buriedRange, buriedDepth = 24, 48
	buriedColumns            = 2
	buriedEveryTicks         = 15
)

// BuildingKey names one placed structure. A structure with a fixed place has only its id, so that it can move.
type BuildingKey struct {
	Structure defs.ID `save:"id"`
	X         int32   `save:"x"`
	Z         int32   `save:"z"`
}

// builder gives structures their entities, once, when someone first comes near.
type builder struct {
	placed   map[BuildingKey]geom.Cell
	surveyed map[voxel.Column]bool
}

func newBuilder() builder {
	return builder{placed: map[BuildingKey]geom.Cell{}, surveyed: map[voxel.Column]bool{}}
}

// adopt follows structures that were renamed.
func (b *builder) adopt(registry *defs.Registry) {
	for key, origin := range b.placed {
		if now := registry.Current(defs.KindStructure, key.Structure); now != key.Structure {
			delete(b.placed, key)
			b.placed[BuildingKey{now, key.X, key.Z}] = origin
		}
	}
}

// surveyOrder is the columns around a point, nearest first.
var surveyOrder = voxel.ColumnsAround(surveyColumns)

func (w *World) populate() {
	if w.Tick%trimEveryTicks == 0 {
		maps.DeleteFunc(w.builder.surveyed, func(column voxel.Column, _ bool) bool {
			return !w.Near(voxel.ChunkPos{X: column[0], Z: column[1]}.Box().Center(), 2*surveyColumns*voxel.ChunkSize)
		})
	}
	if len(w.players) == 0 {
		w.populateAround(w.SpawnPoint())
	}
	for _, player := range w.players {
		w.populateAround(player.Position)
	}
}

func (w *World) populateAround(point geom.Vec3) {
	if w.Tick%buriedEveryTicks == 1 {
		w.PopulateBuried(point)
	}
	center, surveys := voxel.ChunkOf(point.Cell()), 0
	for _, step := range surveyOrder {
		column := voxel.Column{center.X + step[0], center.Z + step[1]}
		if w.builder.surveyed[column] {
			continue
		}
		if surveys++; surveys > surveysPerTick && w.Tick > 1 {
			return
		}
		w.builder.surveyed[column] = true
		for _, building := range w.Terrain.Generator().Buildings(column[0], column[1]) {
			if !building.Buried {
				w.spawnStructureEntities(building)
			}
		}
	}
}

var buriedOrder = voxel.ColumnsAround(buriedColumns)

// PopulateBuried gives the buried buildings near a point their entities, if they have yet to get them.
func (w *World) PopulateBuried(point geom.Vec3) {
	center := voxel.ChunkOf(point.Cell())
	for _, step := range buriedOrder {
		for _, building := range w.Terrain.Generator().Buildings(center.X+step[0], center.Z+step[1]) {
			if !building.Buried {
				continue
			}
			low, end := building.Bounds()
			way := geom.Box{Min: low.Corner(), Max: end.Corner()}.Nearest(point).Sub(point)
			if way.Flat().Len() <= buriedRange && math.Abs(way.Y) <= buriedDepth {
				w.spawnStructureEntities(building)
			}
		}
	}
}

// resurvey forgets the columns in which the definitions that a world is reopened with have something new to place.
func (w *World) resurvey() {
	maps.DeleteFunc(w.builder.surveyed, func(column voxel.Column, _ bool) bool {
		return slices.ContainsFunc(w.Terrain.Generator().Buildings(column[0], column[1]), func(building land.Building) bool {
			_, waits := w.unplaced(building)
			return waits && !building.Buried
		})
	})
}

// unplaced reports whether a building has yet to be given its entities.
func (w *World) unplaced(building land.Building) (key BuildingKey, waits bool) {
	def := w.Registry.Structure(building.Structure)
	key.Structure = def.ID
	if def.At == nil {
		key.X, key.Z = building.Origin.X, building.Origin.Z
	}
	_, placed := w.builder.placed[key]
	return key, !placed && (len(def.Spawns) > 0 || def.Hooks[defs.OnGenerate] != 0)
}

func (w *World) spawnStructureEntities(building land.Building) {
	key, waits := w.unplaced(building)
	if !waits {
		return
	}
	def := w.Registry.Structure(building.Structure)
	w.builder.placed[key] = building.Origin
	w.furnish(def, building.Origin, building.Turns, key)
	before, count := w.serial, len(w.all) // the hook may also load older entities
	w.announceBuilding(def, building.Origin, building.Turns)
	// If the land changes, what the hook set on the bare ground follows that, and the rest follows the building.
	for _, e := range w.all[count:] {
		if cell := e.Position.Cell(); e.Serial > before && cell.Y != w.Terrain.Generator().Height(cell.X, cell.Z) {
			e.Building = key
		}
	}
}
