package protocol

import (
	"maps"

	"emberbox/engine/defs"
)

// Strip gives a copy of a registry without the models and sounds that the receiver has in had, which may be nil.
func Strip(registry, had *defs.Registry) *defs.Registry {
	if had == nil {
		return registry
	}
	stripped := *registry
	stripped.Models, stripped.Sounds = maps.Clone(registry.Models), maps.Clone(registry.Sounds)
	for id, model := range registry.Models {
		if old := had.Models[id]; old != nil && old.Hash == model.Hash {
			bare := *model
			bare.Palette, bare.Parts, stripped.Models[id] = nil, nil, &bare
		}
	}
	for id, sound := range registry.Sounds {
		if old := had.Sounds[id]; old != nil && old.Hash == sound.Hash {
			bare := *sound
			bare.Data, bare.Tones, stripped.Sounds[id] = nil, nil, &bare
		}
	}
	return &stripped
}

// Restore undoes Strip, in place.
func Restore(stripped, had *defs.Registry) {
	if had == nil {
		return
	}
	for id, model := range stripped.Models {
		if old := had.Models[id]; old != nil && old.Hash == model.Hash {
			model.Palette, model.Parts = old.Palette, old.Parts
		}
	}
	for id, sound := range stripped.Sounds {
		if old := had.Sounds[id]; old != nil && old.Hash == sound.Hash {
			sound.Data, sound.Tones = old.Data, old.Tones
		}
	}
}
