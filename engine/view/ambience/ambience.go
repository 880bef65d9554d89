// Package ambience works out the sky, the weather and the sound of a place from its realm and its biomes.
package ambience

import (
	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/world/land"
)

// Part is one biome's share of a place, with what its realm adds.
type Part struct {
	Realm, Biome *defs.Ambience // never nil
	Weight       float64
}

var none defs.Ambience

// Weather is the biome's, or else the realm's.
func (p Part) Weather() defs.Weather {
	if p.Biome.Weather.Emitter != "" {
		return p.Biome.Weather
	}
	return p.Realm.Weather
}

// Sound is the biome's, or else the realm's.
func (p Part) Sound() defs.ID {
	if p.Biome.Sound != "" {
		return p.Biome.Sound
	}
	return p.Realm.Sound
}

// At gives at least one part, and their weights add up to 1.
func At(registry *defs.Registry, generator *land.Generator, place geom.Vec3) (parts []Part) {
	cell, whole := place.Cell(), Part{&none, &none, 1}
	if realm := registry.Realm(generator.RealmAt(cell.X, cell.Z)); realm != nil {
		whole.Realm = &realm.Ambience
	}
	for _, share := range generator.Shares(cell.X, cell.Z) {
		part := Part{whole.Realm, &none, share.Weight}
		if biome := registry.Biome(share.Biome); biome != nil {
			part.Biome = &biome.Ambience
		}
		parts = append(parts, part)
	}
	if len(parts) == 0 {
		return []Part{whole}
	}
	return parts
}

// Sky blends the parts' skies, each laid over the world's.
func Sky(world defs.Sky, parts []Part) defs.Sky {
	var blended defs.Sky
	done := 0.0
	for _, part := range parts {
		done += part.Weight
		blended = mix(blended, over(over(world, &part.Realm.Sky), &part.Biome.Sky), part.Weight/done)
	}
	return blended
}

func over(sky defs.Sky, local *defs.LocalSky) defs.Sky {
	if local.Clouds != nil {
		sky.Clouds = *local.Clouds
	}
	if local.Fog != nil {
		sky.Fog = *local.Fog
	}
	own := colorsOf(&local.Day, &local.Dusk, &local.Night)
	for i, color := range colorsOf(&sky.Day, &sky.Dusk, &sky.Night) {
		if *own[i] != (defs.Color{}) {
			*color = *own[i]
		}
	}
	return sky
}

func mix(from, to defs.Sky, t float64) defs.Sky {
	to.Clouds, to.Fog = from.Clouds+(to.Clouds-from.Clouds)*t, from.Fog+(to.Fog-from.Fog)*t
	channel := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*t + 0.5) }
	old := colorsOf(&from.Day, &from.Dusk, &from.Night)
	for i, c := range colorsOf(&to.Day, &to.Dusk, &to.Night) {
		c.R, c.G, c.B = channel(old[i].R, c.R), channel(old[i].G, c.G), channel(old[i].B, c.B)
	}
	return to
}

func colorsOf(day, dusk, night *defs.SkyColors) (colors [12]*defs.Color) {
	for i, c := range [...]*defs.SkyColors{day, dusk, night} {
		colors[4*i], colors[4*i+1], colors[4*i+2], colors[4*i+3] = &c.Zenith, &c.Horizon, &c.Sun, &c.Ambient
	}
	return colors
}
