package sound

import (
	"math"
	"slices"
	"testing"

	"emberbox/engine/core/defs"
)

var waves = []defs.Wave{defs.WaveSine, defs.WaveTriangle, defs.WaveSquare, defs.WaveSaw, defs.WaveNoise}

func TestToneHasItsPitchAndStartsAndEndsWithoutAClick(t *testing.T) {
	for _, wave := range waves {
		for _, attack := range []float64{0, 0.1, 5} {
			c := synthesize([]defs.Tone{{Wave: wave, From: 400, To: 400, Attack: attack, Duration: 0.5, Volume: 0.5}})
			for _, edge := range [][]float32{c.Samples[:2], c.Samples[len(c.Samples)-2:]} {
				if math.Abs(float64(edge[0]))+math.Abs(float64(edge[1])) > 0.02 {
					t.Errorf("%s with attack %v clicks: %v", wave, attack, edge)
				}
			}
			if peak := slices.Max(c.Samples); peak < 0.3 || peak > 0.9 {
				t.Errorf("%s peaks at %v", wave, peak)
			}
			if wave != defs.WaveNoise && math.Abs(frequency(c)-400) > 5 {
				t.Errorf("%s is at %v Hz", wave, frequency(c))
			}
		}
	}
}

func TestToneWaitsForItsDelayAndSlides(t *testing.T) {
	c := synthesize([]defs.Tone{{From: 200, To: 800, Delay: 1, Duration: 1, Volume: 1}})
	middle := frequency(Clip{c.Samples[SampleRate*29/20 : SampleRate*31/20], c.Rate})
	if len(c.Samples) != 2*SampleRate || slices.Max(c.Samples[:SampleRate]) != 0 || math.Abs(middle-400) > 15 {
		t.Errorf("%d samples, %v Hz halfway", len(c.Samples), middle)
	}
}

func TestNoiseFollowsItsFrequency(t *testing.T) {
	noise := func(hz float64) float64 {
		return frequency(synthesize([]defs.Tone{{Wave: defs.WaveNoise, From: hz, To: hz, Duration: 1, Volume: 1}}))
	}
	if low, high := noise(100), noise(5000); high < 4*low {
		t.Errorf("noise at 100 Hz crosses zero %v times, and at 5000 Hz %v times", low, high)
	}
}

func TestAbsurdTonesGiveFiniteSamples(t *testing.T) {
	for _, wave := range waves {
		for _, x := range []float64{math.NaN(), math.Inf(1), -1, 0, 1.0 / SampleRate} {
			c := synthesize([]defs.Tone{
				{Wave: wave, From: x, To: 1e9, Attack: x, Duration: 0.01, Volume: x},
				{Wave: wave, From: 1e9, To: x, Duration: min(x, 0.01), Volume: 1},
			})
			if peak := float64(slices.Max(c.Samples)); !(peak < 100) {
				t.Errorf("%s with %v peaks at %v", wave, x, peak)
			}
		}
	}
}
