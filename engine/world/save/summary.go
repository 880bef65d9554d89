package save

import (
	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/world/sim"
)

type summary struct {
	Seed        int64            `cbor:"seed"`
	Flat        bool             `cbor:"flat,omitzero"`
	Tick        int64            `cbor:"tick,omitzero"`
	Hour        float64          `cbor:"hour,omitzero"`
	Random      []byte           `cbor:"random,omitempty"`
	Blocks      []defs.ID        `cbor:"blocks,omitempty"`
	Generations []uint32         `cbor:"generations,omitempty"`
	Serial      uint64           `cbor:"serial,omitzero"`
	Buildings   []placedBuilding `cbor:"buildings,omitempty"`
}

type building struct {
	Structure defs.ID `cbor:"id"`
	X         int32   `cbor:"x,omitzero"`
	Z         int32   `cbor:"z,omitzero"`
}

type placedBuilding struct {
	building
	Origin [3]int32 `cbor:"origin"`
}

func summaryOf(s sim.Summary) summary {
	return summary{
		Seed: s.Seed, Flat: s.Flat, Tick: s.Tick, Hour: s.Hour, Random: s.Random, Blocks: s.Blocks, Generations: s.Generations, Serial: s.Serial,
		Buildings: each(s.Buildings, func(b sim.PlacedBuilding) placedBuilding {
			return placedBuilding{building(b.Key), [3]int32{b.Origin.X, b.Origin.Y, b.Origin.Z}}
		}),
	}
}

func (s summary) restored() sim.Summary {
	return sim.Summary{
		Seed: s.Seed, Flat: s.Flat, Tick: s.Tick, Hour: s.Hour, Random: s.Random, Blocks: s.Blocks, Generations: s.Generations, Serial: s.Serial,
		Buildings: each(s.Buildings, func(b placedBuilding) sim.PlacedBuilding {
			return sim.PlacedBuilding{Key: sim.BuildingKey(b.building), Origin: geom.C(b.Origin[0], b.Origin[1], b.Origin[2])}
		}),
	}
}
