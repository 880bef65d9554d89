package mixer

import (
	"math"

	"emberbox/engine/asset/sound"
	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/view/scene"
)

const (
	glide     = 1 / (0.01 * sound.SampleRate) // share of the way to its target that a gain moves in a sample
	inaudible = 1e-4
	widestPan = 0.8 // even a sound from the side reaches the far ear
)

// Play is a sound at a place.
type Play struct {
	Def      *defs.Sound
	Position geom.Vec3
	Loop     uint64  // if set, the key of a looping voice, which lasts while every update lists it
	Volume   float64 // multiplies the definition's
}

// stereo is a gain for the left ear and one for the right.
type stereo [2]float64

func (s stereo) loudness() float64 { return max(s[0], s[1]) }

// heard gives the gains of a sound for a listener. It fades to nothing at its range.
func (p *Play) heard(listener scene.Camera) stereo {
	to := p.Position.Sub(listener.Position)
	distance := to.Len()
	nearness := geom.ClampFinite(1-distance/p.Def.Range, 0, 1)
	gain := geom.ClampFinite(p.Volume*p.Def.Volume, 0, 16) * nearness * nearness

	// What is at arm's length, such as one's own weapon, stays near the middle.
	pan := widestPan * geom.ClampFinite(to.Dot(geom.V(-1, 0, 0).Turned(listener.Yaw))/max(distance, 2), -1, 1)
	right, left := math.Sincos((pan + 1) * math.Pi / 4)
	return stereo{gain * left, gain * right}
}

type voice struct {
	Play
	sound.Clip
	at, step     float64 // in the clip's samples
	gain, target stereo
	listed       bool // a loop, in this update
	stopping     bool // fades out, and no longer counts toward MaxVoices
}

func (v *voice) stop() { v.stopping, v.target = true, stereo{} }

// mix adds the voice to out, and reports whether it goes on.
func (v *voice) mix(out [][2]float64) bool {
	length := len(v.Samples)
	for i := range out {
		if v.at >= float64(length) {
			if v.Loop == 0 {
				return false
			}
			v.at = math.Mod(v.at, float64(length))
		}
		index := int(v.at)
		this, next := v.Samples[index], float32(0)
		if index+1 < length {
			next = v.Samples[index+1]
		} else if v.Loop != 0 {
			next = v.Samples[0]
		}
		value := float64(this) + float64(next-this)*(v.at-float64(index))
		for ear := range 2 {
			v.gain[ear] += (v.target[ear] - v.gain[ear]) * glide
			out[i][ear] += value * v.gain[ear]
		}
		v.at += v.step
	}
	return !v.stopping || v.gain.loudness() > inaudible
}
