//go:build cgo

package render

import (
	"time"

	"emberbox/engine/core/defs"
)

// BuildShaders spends about so long on the shaders that a world can need at the present quality, and reports whether
// all are built. One that is needed before that is built in the middle of its frame.
func (r *Renderer) BuildShaders(budget time.Duration) (done bool) {
	for start := time.Now(); len(r.unbuilt) > 0; {
		r.program(r.unbuilt[0])
		if r.unbuilt = r.unbuilt[1:]; time.Since(start) >= budget {
			break
		}
	}
	return len(r.unbuilt) == 0
}

// noticeImages adds the shaders for images on blocks and particles to those to build, once a game has any image.
func (r *Renderer) noticeImages(registry *defs.Registry) {
	if r.hasImages || registry == r.searched {
		return
	}
	r.searched, r.hasImages = registry, registry != nil && len(registry.IDs(defs.KindImage)) > 0
	if r.hasImages {
		r.searched, r.unbuilt = nil, programsFor(r.quality, true)
	}
}

// programsFor lists all that the passes can ask for in a scene with terrain.
func programsFor(q Quality, hasImages bool) (keys []programKey) {
	// add takes one variant from each set, in every combination.
	add := func(name string, always variant, sets ...[]variant) {
		variants := []variant{always}
		for _, set := range sets {
			var longer []variant
			for _, option := range set {
				for _, v := range variants {
					longer = append(longer, v|option)
				}
			}
			variants = longer
		}
		for _, v := range variants {
			keys = append(keys, programKey{name, v})
		}
	}
	either := func(v variant) []variant { return []variant{0, v} }
	images, particleForms := []variant{0}, either(asPoints)
	if hasImages {
		images, particleForms = either(withImages), append(particleForms, withImages)
	}
	lights := []variant{0, lightsVariant(min(q.Lights, 1)), lightsVariant(min(q.Lights, lightSlots)), lightsVariant(q.Lights)}
	shadows := (withShadows | withSoftShadows.when(q.SoftShadows)).when(q.ShadowSize > 0)

	for _, name := range []string{"icon", "line", "horizon", "landmark"} {
		add(name, 0)
	}
	if q.ShadowSize > 0 {
		add("shadowmap", 0)
		add("terrain", depthOnly, images)
		add("figure", depthOnly)
		add("prop", depthOnly)
	}
	add("terrain", shadows, either(underwater), either(fading), lights, images, either(withBlockLight))
	add("molten", 0, either(underwater), either(fading), images)
	add("figure", shadows, either(underwater), either(fading), lights)
	add("prop", shadows, either(underwater), lights, either(withBlockLight))
	add("water", shadows, []variant{withReflections.when(q.Reflections), underwater}, lights, images, either(withBlockLight))
	add("particle", withShelter|shadows, either(underwater), particleForms, lights, either(colliding))
	add("particle", withShelter|selfLit, either(underwater), particleForms, either(colliding))
	add("overlay", 0, either(withImages))
	add("label", 0, either(underwater))
	add("ribbon", 0, either(underwater))
	add("sky", 0, either(underwater), either(atNight), either(withClouds))
	add("post", withFXAA.when(q.FXAA)|withBloom.when(q.Bloom), either(underwater), either(withGrading))
	if q.Bloom {
		add("bloom", 0, either(selfLit))
	}
	return keys
}
