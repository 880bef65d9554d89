package land

import (
	"cmp"
	"math"
	"slices"

	"emberbox/engine/core/defs"
	"emberbox/engine/world/land/expr"
	"emberbox/engine/world/land/noise"
)

// region is the world at large, or one realm. It measures x and z from its own middle.
type region struct {
	recipe
	columns    cache[[2]int32, *column]    // by their lowest corners
	climates   cache[[2]int32, *climate]   // likewise
	origins    cache[[2]int32, []Building] // likewise
	assemblies cache[Building, []Building] // by their first pieces
}

// recipe is all that a region's blocks depend on.
type recipe struct {
	seed   uint64
	flat   bool
	realm  defs.ID
	square Square

	hills             hills
	seaLevel          int32
	rock, snow, water defs.BlockID
	heat, humidity    *expr.Program // nil for the usual noise
	biomes            []biome       // at least one, which has no id if none is defined
	landforms         []landform
	sites             []defs.Site
	ores              []ore
	blueprints        []*blueprint // of the structures that are placed, in the order of their stamping
	pieces            map[defs.ID]*blueprint
	pointCost         int
}

// Square is the part of the world that a realm takes: whole columns of chunks.
type Square struct{ X, Z, Radius int32 }

// SquareOf rounds a realm's place and size.
func SquareOf(realm *defs.Realm) Square {
	whole := func(metres float64) int32 { return int32(math.Floor(metres)) &^ chunkMask }
	return Square{whole(realm.At[0] + ChunkSize/2), whole(realm.At[1] + ChunkSize/2), whole(realm.Radius + chunkMask)}
}

func (s Square) holds(x, z int32) bool {
	return x >= s.X-s.Radius && x < s.X+s.Radius && z >= s.Z-s.Radius && z < s.Z+s.Radius
}

// Overlaps reports whether two squares share any ground.
func (s Square) Overlaps(t Square) bool {
	return max(s.X-t.X, t.X-s.X, s.Z-t.Z, t.Z-s.Z) < s.Radius+t.Radius
}

func flatRegion(registry *defs.Registry, t *defs.Terrain, seed uint64) *region {
	ids := registry.BlockIDs
	r := &region{recipe: recipe{seed: seed, flat: true, seaLevel: MinY, rock: ids[t.Rock]}}
	r.biomes = []biome{{surface: ids[t.Surface], soil: ids[t.Soil], soilDepth: int32(t.SoilDepth)}}
	return r
}

// builder looks up what one region's definitions name.
type builder struct {
	*region
	registry *defs.Registry
	terrain  *defs.Terrain
}

func newRegion(registry *defs.Registry, t *defs.Terrain, realm defs.ID, seed uint64) *region {
	ids := registry.BlockIDs
	b := builder{&region{recipe: recipe{
		seed: seed, realm: realm, hills: hillsOf(t), seaLevel: int32(t.SeaLevel), sites: slices.Clone(t.Sites),
		rock: ids[t.Rock], snow: ids[t.Snow], water: ids[t.Water], pieces: map[defs.ID]*blueprint{},
	}}, registry, t}
	b.addBiomes()
	for _, def := range defs.Sorted[defs.Landform](registry) {
		if biomes, found := b.habitat(def.Habitat, def.Edition); found {
			b.landforms = append(b.landforms, b.landform(def, biomes))
		}
	}
	for _, def := range defs.Sorted[defs.Ore](registry) {
		if biomes, found := b.habitat(def.Habitat, def.Edition); found {
			b.ores = append(b.ores, b.ore(def, biomes))
		}
	}
	b.pointCost = b.groundCost() + 4*b.climateCost()
	b.addBlueprints()
	return b.region
}

func inEdition(registry *defs.Registry, edition int) bool {
	return edition <= max(1, min(registry.LandEdition, registry.World.LandEdition))
}

// biomeSet is indexed like a region's biomes. Nil is all of them.
type biomeSet []bool

func (s biomeSet) has(biome uint8) bool { return s == nil || s[biome] }

// habitat reports whether a definition belongs in the region, and in which of its biomes.
func (b builder) habitat(h defs.Habitat, edition int) (biomes biomeSet, found bool) {
	if !inEdition(b.registry, edition) || len(h.Biomes) == 0 {
		return nil, inEdition(b.registry, edition) && h.Realm == b.realm
	}
	for i := range b.biomes {
		biomes = append(biomes, b.biomes[i].id != "" && slices.Contains(h.Biomes, b.biomes[i].id))
	}
	return biomes, slices.Contains(biomes, true)
}

// compile gives nil for an expression that is absent or at fault.
func (b builder) compile(e defs.Expression, surface bool) *expr.Program {
	if len(e) == 0 {
		return nil
	}
	program, _ := expr.Compile(e, expr.Scope{Registry: b.registry, Terrain: b.terrain, Seed: b.seed, Surface: surface})
	return program
}

// block is the first of some ids that is given.
func (b builder) block(ids ...defs.ID) defs.BlockID { return b.registry.BlockIDs[cmp.Or(ids...)] }

func (b builder) blocks(ids []defs.ID) (blocks []defs.BlockID) {
	for _, id := range ids {
		blocks = append(blocks, b.block(id))
	}
	return blocks
}

func (b builder) salted(id defs.ID) uint64 { return noise.Salted(b.seed, string(id)) }
