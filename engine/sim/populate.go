package sim

import (
	"cmp"
	"math"
	"slices"

	"emberbox/engine/defs"
	"emberbox/engine/geom"
	"emberbox/engine/physics"
	"emberbox/engine/voxel"
)

const (
	surveyColumns     = 4 // to every side of a player
	surveysPerTick    = 2
	spawnerTries      = 4
	maxSpawnedPerRoll = 32
)

// BuildingKey names one placed structure. A structure with a fixed place has only its id, so that it can move.
type BuildingKey struct {
	Structure defs.ID
	X, Z      int32
}

// builder gives structures their entities, once, when someone first comes near.
type builder struct {
	placed   map[BuildingKey]geom.Cell
	surveyed map[[2]int32]bool
}

func newBuilder() builder {
	return builder{placed: map[BuildingKey]geom.Cell{}, surveyed: map[[2]int32]bool{}}
}

// adopt looks again at the land, which new definitions may have changed, and follows structures that were renamed.
func (b *builder) adopt(registry *defs.Registry) {
	clear(b.surveyed)
	for key, origin := range b.placed {
		if now := registry.Current(defs.KindStructure, key.Structure); now != key.Structure {
			delete(b.placed, key)
			b.placed[BuildingKey{now, key.X, key.Z}] = origin
		}
	}
}

// surveyOrder is the columns around a point, nearest first.
var surveyOrder = func() (order [][2]int32) {
	for z := int32(-surveyColumns); z <= surveyColumns; z++ {
		for x := int32(-surveyColumns); x <= surveyColumns; x++ {
			order = append(order, [2]int32{x, z})
		}
	}
	slices.SortStableFunc(order, func(a, b [2]int32) int { return cmp.Compare(a[0]*a[0]+a[1]*a[1], b[0]*b[0]+b[1]*b[1]) })
	return order
}()

func (w *World) populate() {
	if len(w.players) == 0 {
		w.populateAround(w.SpawnPoint())
	}
	for _, player := range w.players {
		w.populateAround(player.Position)
	}
}

func (w *World) populateAround(point geom.Vec3) {
	center, surveys := voxel.ChunkOf(point.Cell()), 0
	for _, step := range surveyOrder {
		column := [2]int32{center.X + step[0], center.Z + step[1]}
		if w.builder.surveyed[column] {
			continue
		}
		if surveys++; surveys > surveysPerTick && w.Tick > 1 {
			return
		}
		w.builder.surveyed[column] = true
		for _, building := range w.Terrain.Generator().Buildings(column[0], column[1]) {
			w.furnish(building)
		}
	}
}

func (w *World) furnish(building voxel.Building) {
	def := w.Registry.Structures[building.Structure]
	if len(def.Spawns) == 0 && def.Hooks[defs.OnGenerate] == 0 {
		return
	}
	key := BuildingKey{Structure: def.ID}
	if def.At == nil {
		key.X, key.Z = building.Origin.X, building.Origin.Z
	}
	was, placed := w.builder.placed[key]
	w.builder.placed[key] = building.Origin
	if placed {
		w.moveBuilding(key, building.Origin.Sub(was).Corner())
		return
	}
	yaw := float64(building.Turns) * math.Pi / 2
	for _, spawn := range def.Spawns {
		at := building.Origin.Corner().Add(spawn.Offset.Turned(yaw))
		if owner := def.ID.Mod(); w.owned[owner] < MaxOwned {
			w.Spawn(spawn.Thing, at, yaw+spawn.Yaw*geom.Degree, owner).Building = key
		}
	}
	w.call(&def.Hooks, Event{Kind: defs.OnGenerate, At: building.Origin.Corner(), Amount: yaw / geom.Degree})
}

// moveBuilding takes a structure's entities along when an edit to the land or the structure has moved it.
func (w *World) moveBuilding(key BuildingKey, by geom.Vec3) {
	if by == (geom.Vec3{}) {
		return
	}
	for _, e := range w.Every("") {
		if e.Building == key && !e.Gone {
			w.Teleport(e, e.Position.Add(by))
			if e.Life != nil {
				e.Life.Mind.Home = e.Life.Mind.Home.Add(by)
			}
		}
	}
}

func (w *World) runSpawners() {
	if len(w.players) == 0 {
		return
	}
	for i, rule := range w.spawners {
		if (w.Tick+int64(i)*7)%int64(secondsToTicks(rule.Interval)) != 0 || !withinHours(w.Hour, rule.Hours) {
			continue
		}
		for _, player := range w.players {
			w.runSpawner(rule, player.Position)
		}
	}
}

func withinHours(hour float64, hours defs.Range) bool {
	if hours.Min <= hours.Max {
		return hour >= hours.Min && hour <= hours.Max
	}
	return hour >= hours.Min || hour <= hours.Max
}

func (w *World) runSpawner(rule *defs.Spawner, around geom.Vec3) {
	room, owner := rule.Limit, rule.ID.Mod()
	for _, e := range w.Within(around, max(w.Config.ProcessingRange, rule.Distance.Max+16), nil) {
		if e.Def == rule.Creature {
			room--
		}
	}
	for try := 0; try < spawnerTries && room > 0; try++ {
		center := around.Add(w.anyHeading().Scale(rule.Distance.At(w.random.Float64())))
		if _, fits := w.habitat(rule, center); !fits {
			continue
		}
		for range min(room, w.roll(rule.Group), maxSpawnedPerRoll) {
			at, fits := w.habitat(rule, center.Add(w.anyHeading().Scale(3*w.random.Float64())))
			if fits && w.owned[owner] < MaxOwned {
				w.Spawn(rule.Creature, at, w.anyHeading().Yaw(), owner)
			}
		}
		return
	}
}

// habitat finds the place in a column where a spawner's creature may appear.
func (w *World) habitat(rule *defs.Spawner, column geom.Vec3) (geom.Vec3, bool) {
	terrain, cell := w.Terrain.Own(), column.Cell()
	size := w.Registry.Creatures[rule.Creature].Size
	cell.Y = terrain.Ground(cell.X, cell.Z, voxel.Solid|voxel.Liquid) - 1
	top, at := terrain.Def(cell), geom.V(column.X, float64(cell.Y+1), column.Z)
	if top.Liquid {
		at.Y -= size.Y + 0.5
	}
	suits := slices.Contains(rule.On, top.ID) || len(rule.On) == 0 && top.Solid
	return at, suits && at.Sub(w.SpawnPoint()).Flat().Len() >= rule.SafeRadius && !physics.Obstructed(terrain, geom.Standing(at, size))
}
