package lighting

import (
	"cmp"
	"slices"

	"emberbox/engine/core/defs"
	"emberbox/engine/world/voxel"
)

// maxHues bounds the work, since each colour is spread by itself. A further one is drawn as the nearest of these.
const maxHues = 32

// Color is light as a screen would show it. Its square is what adds up.
type Color [3]uint8

// Sources is what each type of block does to light. It never changes.
type Sources struct {
	blocks []source // by BlockID
	hues   []Color
}

type source struct {
	level, hue uint8
	opaque     bool
}

// SourcesOf reads a palette.
func SourcesOf(palette *voxel.Palette) *Sources {
	s := &Sources{blocks: make([]source, len(palette.Blocks))}
	for i, block := range palette.Blocks {
		s.blocks[i].opaque = palette.Traits(defs.BlockID(i))&voxel.Opaque != 0
		if block.Light > 0 && defs.BlockID(i) != defs.Air {
			s.blocks[i].level = uint8(min(block.Light, defs.MaxLight))
			s.blocks[i].hue = s.hueOf(Color{block.LightColor.R, block.LightColor.G, block.LightColor.B})
		}
	}
	return s
}

func (s *Sources) hueOf(color Color) uint8 {
	if len(s.hues) < maxHues && !slices.Contains(s.hues, color) {
		s.hues = append(s.hues, color)
	}
	distance := func(hue Color) (sum int) {
		for i := range hue {
			sum += (int(hue[i]) - int(color[i])) * (int(hue[i]) - int(color[i]))
		}
		return sum
	}
	return uint8(slices.Index(s.hues, slices.MinFunc(s.hues, func(a, b Color) int { return cmp.Compare(distance(a), distance(b)) })))
}

// Equal reports whether both light every world alike. The other may be nil.
func (s *Sources) Equal(other *Sources) bool {
	return other != nil && slices.Equal(s.blocks, other.blocks) && slices.Equal(s.hues, other.hues)
}

// of takes a block that is newer than the palette for air.
func (s *Sources) of(block defs.BlockID) source {
	if int(block) >= len(s.blocks) {
		return source{}
	}
	return s.blocks[block]
}

func (s *Sources) mayShine(chunk *voxel.Chunk) bool {
	return slices.ContainsFunc(chunk.Types(), func(block defs.BlockID) bool { return s.of(block).level > 0 })
}
