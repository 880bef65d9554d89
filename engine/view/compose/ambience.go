package compose

import (
	"slices"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/entity"
	"emberbox/engine/core/geom"
	"emberbox/engine/view/ambience"
	"emberbox/engine/view/mixer"
	"emberbox/engine/view/scene"
	"emberbox/engine/world/voxel"
)

const (
	weatherShare = 0.5 // of the place, that must have a weather for it to show
	roofReach    = 3   // metres to each side that must all be covered for it to stop
	muffledDepth = 12  // metres under the ground, at which a place's sound is gone
)

// addAmbience adds the weather and the sound of where the camera is.
func (s *Composer) addAmbience() {
	eye := s.out.Camera.Position
	if s.out.Terrain == nil || !eye.Finite() {
		return
	}
	generator, cell := s.out.Terrain.Generator(), eye.Cell()
	parts := ambience.At(s.registry, generator, eye)
	share := func(has func(ambience.Part) bool) (sum float64) {
		for _, part := range parts {
			if has(part) {
				sum += part.Weight
			}
		}
		return sum
	}
	for i, part := range parts {
		weather, sound := part.Weather(), part.Sound()
		sameWeather := func(other ambience.Part) bool { return other.Weather() == weather }
		if def := s.registry.Emitter(weather.Emitter); def != nil && slices.IndexFunc(parts, sameWeather) == i &&
			share(sameWeather) >= weatherShare && weather.Hours.HasHour(s.out.Hour) && !s.sheltered(cell) {
			at := eye.Up(weather.Height)
			s.out.Sources = append(s.out.Sources, scene.Source{Def: def, Position: at, Previous: at, Key: ambientKey(def.ID, 0)})
		}
		sameSound := func(other ambience.Part) bool { return other.Sound() == sound }
		if def := s.registry.Sound(sound); def != nil && slices.IndexFunc(parts, sameSound) == i {
			open := geom.Clamp(1+(eye.Y-float64(generator.CoverAt(cell.X, cell.Z).Height))/muffledDepth, 0, 1)
			s.plays = append(s.plays, mixer.Play{Def: def, Position: eye, Loop: ambientKey(sound, 1), Volume: open * share(sameSound)})
		}
	}
}

func ambientKey(id defs.ID, index int) uint64 { return keyOf(&entity.Actor{}, slotOf(id), index) }

// sheltered reports whether a cell is in a liquid, or well in under a roof.
func (s *Composer) sheltered(cell geom.Cell) bool {
	blocks := s.reader()
	for _, step := range [...]geom.Cell{{}, {X: roofReach}, {X: -roofReach}, {Z: roofReach}, {Z: -roofReach}} {
		if at := cell.Add(step); blocks.Ground(at.X, at.Z, voxel.Solid|voxel.Liquid) <= cell.Y {
			return false
		}
	}
	return true
}
