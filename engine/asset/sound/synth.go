package sound

import (
	"math"
	"math/rand/v2"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
)

const (
	shortestRamp = 0.002 // a faster change of loudness is heard as a click
	lowestTone   = 1
	highestTone  = 0.45 * SampleRate
)

func synthesize(tones []defs.Tone) Clip {
	var samples []float32
	for i, tone := range tones[:min(len(tones), MaxTones)] {
		delay := geom.ClampFinite(tone.Delay, 0, MaxSeconds)
		start, length := int(delay*SampleRate), int(geom.ClampFinite(tone.Duration, 0, MaxSeconds-delay)*SampleRate)
		if missing := start + length - len(samples); missing > 0 {
			samples = append(samples, make([]float32, missing)...)
		}
		addTone(samples[start:start+length], tone, uint64(i))
	}
	return Clip{samples, SampleRate}
}

func addTone(out []float32, tone defs.Tone, seed uint64) {
	length, ramp := float64(len(out)), shortestRamp*SampleRate
	attack := max(min(geom.ClampFinite(tone.Attack*SampleRate, ramp, length), length-2*ramp), min(ramp, length/2))
	volume := geom.ClampFinite(tone.Volume, 0, 16)

	// Pitch slides by equal ratios, which the ear hears as even.
	from, to := geom.ClampFinite(tone.From, lowestTone, highestTone), geom.ClampFinite(tone.To, lowestTone, highestTone)
	step, slide := from/SampleRate, math.Pow(to/from, 1/length)
	o := oscillator{random: rand.New(rand.NewPCG(seed, math.Float64bits(from)))}
	for i := range out {
		level := float64(i) / attack
		if level > 1 {
			left := (length - 1 - float64(i)) / (length - attack)
			level = left * left
		}
		out[i] += float32(volume * level * o.next(tone.Wave, step))
		step *= slide
	}
}

type oscillator struct {
	phase     float64
	random    *rand.Rand
	band, low float64 // the state of the noise filter
}

// next advances by step cycles.
func (o *oscillator) next(wave defs.Wave, step float64) float64 {
	phase := o.phase
	if o.phase += step; o.phase >= 1 {
		o.phase--
	}
	switch wave {
	case defs.WaveTriangle:
		return 1 - 4*math.Abs(phase-0.5)
	case defs.WaveSquare:
		return saw(phase, step) - saw(math.Mod(phase+0.5, 1), step)
	case defs.WaveSaw:
		return saw(phase, step)
	case defs.WaveNoise:
		return o.noise(step)
	}
	return math.Sin(2 * math.Pi * phase)
}

// saw rounds off its jump over the sample to either side, or high notes would alias.
func saw(phase, step float64) float64 {
	value := 2*phase - 1
	if t := 1 - phase/step; t > 0 {
		return value + t*t
	}
	if t := 1 - (1-phase)/step; t > 0 {
		return value - t*t
	}
	return value
}

// noise runs white noise through a state-variable band-pass filter, and makes up for what a low, narrow band loses.
func (o *oscillator) noise(step float64) float64 {
	g := math.Tan(math.Pi * step)
	band := (o.band + g*(2*o.random.Float64()-1-o.low)) / (1 + g*(g+1))
	o.band, o.low = 2*band-o.band, o.low+2*g*band
	return band * 0.7 * math.Sqrt((1+g*(g+1))/g)
}
