//go:build cgo

package renderbench

import (
	"fmt"
	"math"
	"time"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/view/particle"
	"emberbox/engine/view/scene"
	"emberbox/engine/world/voxel"
)

// Particles keeps count two-pixel sparks alive at 1280x720, falling and changing colour, against an empty sky.
func Particles(count int) (string, error) { return timeParticles(count, 1280, 720) }

func timeParticles(count, width, height int) (string, error) {
	const (
		warmFrames, timedFrames = 10, 60
		most                    = particle.MaxLive / 100 * 99 // a frame's births overlap its deaths
	)
	if count < 1 || count > most {
		return "", fmt.Errorf("the count of particles must be from 1 to %d, not %d", most, count)
	}
	q := preset("low")
	q.ShadowSize = 0
	r, err := openRig(width, height, q)
	if err != nil {
		return "", err
	}
	defer r.close()

	s := fountain(count, height)
	r.Settle(s)
	var update, total time.Duration
	for frame := range warmFrames + timedFrames {
		s.Time += defs.TickSeconds
		start := time.Now()
		r.show(s)
		if frame >= warmFrames {
			total += time.Since(start)
			update += r.Stats().ParticleUpdate
		}
	}
	return fmt.Sprintf("live=%d update_ms=%.4f frame_ms=%.2f",
		r.Stats().Particles, milliseconds(update, timedFrames), milliseconds(total, timedFrames)), nil
}

func fountain(count, screenHeight int) *scene.Scene {
	const (
		pixel    = 0.05 // metres, at the source
		lifetime = 2
		fov      = 20 * geom.Degree
	)
	sparks := &defs.Emitter{
		Rate: float64(count) / lifetime, Lifetime: lifetime, Spread: 180, Glow: 1,
		Speed: defs.Range{Min: 50 * pixel, Max: 250 * pixel}, Gravity: 60 * pixel, Size: []float64{2 * pixel},
		Color: []defs.Color{{R: 255, G: 204, B: 51, A: 255}, {R: 255, G: 26}},
	}
	registry := defs.NewRegistry()
	source := geom.V(0, 60*pixel, float64(screenHeight)*pixel/2/math.Tan(fov/2))
	return &scene.Scene{
		Registry: registry, Terrain: voxel.NewWorld(registry, 0, true), Hour: 12,
		Camera:  scene.Camera{FOV: fov},
		Sources: []scene.Source{{Def: sparks, Position: source, Previous: source}},
	}
}
