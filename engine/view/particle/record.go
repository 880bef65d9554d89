package particle

import (
	"math"

	"emberbox/engine/core/geom"
)

// Records hold fixed-point numbers, which keep their precision however far away or late a particle is born.
const (
	UnitsPerMetre  = 1 << 12
	TicksPerSecond = 1 << 16
	// RegionSize is the side, in metres, of the cube that one batch's births can lie in.
	RegionSize = 1 << 24 / UnitsPerMetre
)

// Record is all that is ever stored of a particle.
type Record struct {
	// X, Y and Z hold the source's place within the region in their high 24 bits, and its direction in the low 8.
	// A zero direction means the emitter's own.
	X, Y, Z uint32
	Birth   uint32
}

// Ticks is a time as records hold it. It wraps every 18 hours, which subtracting a birth from it undoes.
func Ticks(seconds float64) uint32 { return uint32(int64(math.Floor(seconds * TicksPerSecond))) }

// regionOf is the lowest corner of the region around a point. The middle of the world is the middle of one.
func regionOf(p geom.Vec3) geom.Vec3 {
	corner := func(x float64) float64 { return (math.Floor(x/RegionSize+0.5) - 0.5) * RegionSize }
	return geom.V(corner(p.X), corner(p.Y), corner(p.Z))
}

// packPlace takes metres from the region's corner.
func packPlace(metres float64) uint32 {
	units := int64(metres * UnitsPerMetre)
	return uint32(min(max(units, 0), 1<<24-1)) << 8
}

func packDirection(direction geom.Vec3) Record {
	unit := direction.Unit()
	pack := func(x float64) uint32 { return uint32(uint8(int8(math.Round(x * 127)))) }
	return Record{X: pack(unit.X), Y: pack(unit.Y), Z: pack(unit.Z)}
}

func (r Record) at(local geom.Vec3, birth float64) Record {
	return Record{r.X | packPlace(local.X), r.Y | packPlace(local.Y), r.Z | packPlace(local.Z), Ticks(birth)}
}
