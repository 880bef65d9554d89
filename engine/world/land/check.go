package land

import (
	"fmt"
	"iter"

	"emberbox/engine/core/defs"
	"emberbox/engine/world/land/expr"
)

// Limits on the number of definitions, in the world and all its realms together.
const (
	MaxRealms    = 64
	MaxLandforms = 256
	MaxOres      = 1024
)

var mostOfKind = map[defs.Kind]int{defs.KindBiome: MaxBiomes, defs.KindRealm: MaxRealms, defs.KindLandform: MaxLandforms, defs.KindOre: MaxOres}

// Limit gives the most definitions of a kind that the land may have, or 0 for any number.
func Limit(kind defs.Kind) int { return mostOfKind[kind] }

// Faults gives each field of a definition whose expression cannot be compiled, by its name in Lua, and why.
func Faults(r *defs.Registry, def defs.Definition) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		for _, f := range formulasOf(def) {
			if _, err := f.compile(r); err != nil && !yield(f.field, err) {
				return
			}
		}
	}
}

// Check says why a registry from anyone is not fit to grow land from, if so. Its fields must be within their limits.
func Check(r *defs.Registry, maxWork float64) error {
	for _, kind := range defs.LandKinds {
		if most := Limit(kind); most > 0 && len(r.IDs(kind)) > most {
			return fmt.Errorf("there are more than %d definitions of the kind %s", most, kind)
		}
	}
	for _, kind := range []defs.Kind{defs.KindWorld, defs.KindRealm, defs.KindBiome, defs.KindLandform} {
		for _, id := range r.IDs(kind) {
			for field, err := range Faults(r, r.Find(kind, id)) {
				return fmt.Errorf("%s %.80q: %s %w", kind, id, field, err)
			}
		}
	}
	if work, costliest := Work(r); work > maxWork {
		return fmt.Errorf("the land is too slow to generate, most of all for the %s %.80q", defs.KindOf(costliest), costliest.Base().ID)
	}
	return nil
}

type formula struct {
	field   string
	terms   defs.Expression
	surface bool
}

func formulasOf(def defs.Definition) []formula {
	climate := func(t *defs.Terrain) []formula {
		return []formula{{"terrain.heat", t.Heat, true}, {"terrain.humidity", t.Humidity, true}}
	}
	switch def := def.(type) {
	case *defs.World:
		return climate(&def.Terrain)
	case *defs.Realm:
		return climate(&def.Terrain)
	case *defs.Noise:
		return []formula{{"value", expr.Named(def.ID), false}}
	case *defs.Biome:
		return []formula{{"bias", def.Bias, true}, {"height", def.Height, true}}
	case *defs.Landform:
		return []formula{{"height", def.Height, true}, {"fill", def.Fill, false}, {"carve", def.Carve, false}}
	}
	return nil
}

// compile gives nil for a field that was left out.
func (f formula) compile(r *defs.Registry) (*expr.Program, error) {
	if len(f.terms) == 0 {
		return nil, nil
	}
	return expr.Compile(f.terms, expr.Scope{Registry: r, Terrain: &r.World.Terrain, Surface: f.surface})
}
