//go:build cgo

package render

import (
	"cmp"
	"math"
	"slices"

	"emberbox/engine/geom"
	"emberbox/engine/scene"
)

type pointLight struct {
	position, color geom.Vec3
	radius          float64
	distance        float64 // from the eye, in radii
}

// chooseLights keeps the lights that matter most among those that shine on anything in view.
func (f *frame) chooseLights(lists ...[]scene.Light) {
	for _, list := range lists {
		for _, light := range list {
			def := light.Def
			if def.Radius <= 0 || !f.seesSphere(light.Position, def.Radius) {
				continue
			}
			// Daylight drowns a flame, as it does for an eye that has adjusted.
			adjusted := 1 / (1 + 1.6*(f.air.direct.Y+f.air.skyLight.Y))
			f.lights = append(f.lights, pointLight{
				position: light.Position, radius: def.Radius,
				color:    linear(def.Color).Scale(adjusted * def.Intensity * (1 - def.Flicker*flicker(f.Time, light.Key))),
				distance: light.Position.Dist(f.eye) / def.Radius,
			})
		}
	}
	slices.SortStableFunc(f.lights, func(a, b pointLight) int { return cmp.Compare(a.distance, b.distance) })
	if limit := f.quality.Lights; len(f.lights) > limit {
		// A light dims as it nears the first one left out, so that it does not blink when they change places.
		cut := f.lights[limit].distance
		f.lights = f.lights[:limit]
		for i := range f.lights {
			light := &f.lights[i]
			light.color = light.color.Scale(max(smoothstep(0, 0.2, 1-light.distance/(cut+1e-9)), smoothstep(2, 1, light.distance)))
		}
	}
}

// flicker wavers within 0..1.
func flicker(time float64, key uint64) float64 {
	t := time + float64(scramble(key)%4096)
	return 0.4 + 0.2*math.Sin(t*7.3) + 0.12*math.Sin(t*13.1) + 0.08*math.Sin(t*23.7)
}

// lightsOn has a bit for each light that reaches a box.
func (f *frame) lightsOn(box geom.Box) (mask uint32) {
	for i := range f.lights {
		if light := &f.lights[i]; box.Nearest(light.position).Sub(light.position).LenSq() < light.radius*light.radius {
			mask |= 1 << i
		}
	}
	return mask
}

func (f *frame) allLights() uint32 { return 1<<len(f.lights) - 1 }

// useLit makes a world shader current, with the code for point lights only if the mask has any.
func (r *Renderer) useLit(f *frame, name string, v variant, lights uint32) *program {
	p := r.use(name, f.world|v|withLights.when(lights != 0))
	if lights != 0 {
		p.setUint("lightMask", lights)
	}
	return p
}
