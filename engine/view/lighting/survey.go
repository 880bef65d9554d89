package lighting

import (
	"hash/maphash"
	"weak"

	"emberbox/engine/core/geom"
	"emberbox/engine/world/voxel"
)

const maxSurveys = 128

var seed = maphash.MakeSeed()

// survey is all that light depends on of one chunk.
type survey struct {
	open   [side][side]uint32 // by Y and Z, a bit for each cell that light can pass
	lamps  []lampRow
	digest uint64
}

// lampRow is the cells along X that give the same light.
type lampRow struct {
	cells            uint32
	y, z, level, hue uint8
}

// surveys remembers them, since neighbouring chunks read the same ones.
type surveys struct {
	sources *Sources
	known   map[weak.Pointer[voxel.Chunk]]*survey
}

func (ss *surveys) of(chunk *voxel.Chunk, sources *Sources) *survey {
	if ss.sources != sources || len(ss.known) > maxSurveys {
		ss.sources, ss.known = sources, map[weak.Pointer[voxel.Chunk]]*survey{}
	}
	key := weak.Make(chunk)
	if ss.known[key] == nil {
		ss.known[key] = newSurvey(chunk, sources)
	}
	return ss.known[key]
}

func newSurvey(chunk *voxel.Chunk, sources *Sources) *survey {
	s := &survey{}
	for row := range side * side {
		y, z := uint8(row/side), uint8(row%side)
		var open uint32
		for x, block := range chunk.Row(geom.C(0, int32(y), int32(z))) {
			source := sources.of(block)
			if !source.opaque {
				open |= 1 << x
			}
			if source.level > 0 {
				s.addLamp(lampRow{1 << x, y, z, source.level, source.hue})
			}
		}
		s.open[y][z] = open
	}
	var hash maphash.Hash
	hash.SetSeed(seed)
	maphash.WriteComparable(&hash, s.open)
	for _, lamp := range s.lamps {
		maphash.WriteComparable(&hash, lamp)
	}
	s.digest = hash.Sum64()
	return s
}

func (s *survey) addLamp(lamp lampRow) {
	if n := len(s.lamps); n > 0 {
		if last := &s.lamps[n-1]; last.y == lamp.y && last.z == lamp.z && last.level == lamp.level && last.hue == lamp.hue {
			last.cells |= lamp.cells
			return
		}
	}
	s.lamps = append(s.lamps, lamp)
}
