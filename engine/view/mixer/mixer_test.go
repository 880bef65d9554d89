package mixer

import (
	"bytes"
	"math"
	"slices"
	"testing"

	"emberbox/engine/asset/sound"
	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/view/scene"
)

// steady is a tenth of a second at one level, so that samples show gains.
func steady(level byte) *defs.Sound {
	const header = "RIFF\x00\x00\x00\x00WAVEfmt \x10\x00\x00\x00\x01\x00\x01\x00\x40\x1f\x00\x00\x40\x1f\x00\x00\x01\x00\x08\x00data\x20\x03\x00\x00"
	data := append([]byte(header), bytes.Repeat([]byte{128 + level}, 800)...) // 8 bits at 8 kHz
	return &defs.Sound{Data: data, Hash: sound.Hash(data, nil), Volume: 1, Pitch: defs.Range{Min: 1, Max: 1}, Range: 20}
}

func listen(s *Mixer, seconds float64) [][2]float64 {
	out := make([][2]float64, int(seconds*sound.SampleRate))
	s.Stream(out)
	return out
}

func last(samples [][2]float64) [2]float64 { return samples[len(samples)-1] }

func heardAt(at geom.Vec3, yaw float64) [2]float64 {
	m := New(1)
	m.Update(scene.Camera{Yaw: yaw}, []Play{{Def: steady(64), Position: at, Volume: 1}})
	return last(listen(m, 0.05))
}

func TestSoundFadesWithDistanceAndIsSilentAtItsRange(t *testing.T) {
	near, far, gone := heardAt(geom.V(0, 0, 1), 0), heardAt(geom.V(0, 0, 15), 0), heardAt(geom.V(0, 0, 20), 0)
	if near[0] <= far[0] || far[0] <= 0 || gone[0] != 0 || math.Abs(near[0]-near[1]) > 1e-9 {
		t.Errorf("near %v, far %v, at range %v", near, far, gone)
	}
}

func TestSoundComesFromItsSide(t *testing.T) {
	if ears := heardAt(geom.V(5, 0, 0), 0); ears[0] < 3*ears[1] {
		t.Errorf("from the left: %v", ears)
	}
	if ears := heardAt(geom.V(0, 0, 5), math.Pi/2); ears[1] < 3*ears[0] {
		t.Errorf("after turning left from it: %v", ears)
	}
}

func TestPitchIsDrawnFromItsRange(t *testing.T) {
	m, def := New(1), steady(64)
	def.Pitch.Max = 2
	var lengths []int
	for range 20 {
		m.Update(scene.Camera{}, []Play{{Def: def, Volume: 1}})
		lengths = append(lengths, slices.Index(listen(m, 0.11), [2]float64{}))
	}
	if low, high := slices.Min(lengths), slices.Max(lengths); low < 2205 || high > 4411 || high-low < 1000 {
		t.Errorf("lengths %v", lengths)
	}
}

func TestLoopLastsWhileListedAndComesAndGoesSmoothly(t *testing.T) {
	m := New(1)
	var heard [][2]float64
	for _, def := range []*defs.Sound{steady(64), steady(64), steady(32), nil} {
		m.Update(scene.Camera{}, []Play{{Def: def, Loop: 7, Volume: 1}})
		heard = append(heard, listen(m, 0.25)...)
		want := 0.0
		if def != nil {
			want = (float64(def.Data[len(def.Data)-1])/128 - 1) / math.Sqrt2
		}
		if math.Abs(last(heard)[0]-want) > 1e-3 {
			t.Errorf("level %v, want %v", last(heard), want)
		}
	}
	for i := 1; i < len(heard); i++ {
		if math.Abs(heard[i][0]-heard[i-1][0]) > 0.002 || heard[0][0] > 0.002 {
			t.Fatalf("a click at sample %d", i)
		}
	}
	if len(m.voices) != 0 {
		t.Errorf("%d voices remain", len(m.voices))
	}
}

func TestLoudSoundIsHeardInACrowdAndNeverClips(t *testing.T) {
	m, def := New(1), steady(127)
	var plays []Play
	for i := range 1000 {
		plays = append(plays, Play{Def: def, Volume: float64(i+1) / 1000})
	}
	m.Update(scene.Camera{}, plays)
	if len(m.voices) > 2*MaxVoices || m.voices[0].Volume != 1 {
		t.Errorf("%d voices, the first at %v", len(m.voices), m.voices[0].Volume)
	}
	if level := last(listen(m, 0.05))[0]; level < 0.99 || level > 1 {
		t.Errorf("level %v", level)
	}
}

func TestMasterVolumeScalesTheMix(t *testing.T) {
	m := New(1)
	m.Update(scene.Camera{}, []Play{{Def: steady(64), Loop: 1, Volume: 1}})
	full := last(listen(m, 0.2))[0]
	m.SetVolume(0.25)
	if quiet := last(listen(m, 0.2))[0]; math.Abs(quiet/full-0.25) > 1e-3 {
		t.Errorf("%v became %v", full, quiet)
	}
}

func TestCacheDropsTheClipUsedLongestAgo(t *testing.T) {
	c := newCache(2500)
	kept := c.get(steady(1))
	c.get(steady(2))
	c.get(steady(1))
	c.get(steady(3))
	if c.entries[steady(2).Hash] != nil || &c.get(steady(1)).Samples[0] != &kept.Samples[0] || c.size > c.limit {
		t.Errorf("%d entries of %d samples", len(c.entries), c.size)
	}
}
