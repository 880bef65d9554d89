package mixer

import (
	"slices"
	"testing"

	"emberbox/engine/view/scene"
)

// cramped has room to play three steady sounds, and to cache one.
func cramped() *Mixer {
	m := New(1)
	m.playingLimit, m.cache.limit = 3*800, 1200
	return m
}

func loops(count int) (plays []Play) {
	for i := range count {
		plays = append(plays, Play{Def: steady(byte(i + 1)), Loop: uint64(i + 1), Volume: float64(i+1) / 100})
	}
	return plays
}

func loopsPlaying(m *Mixer) (keys []uint64) {
	for _, v := range m.voices {
		keys = append(keys, v.Loop)
	}
	return slices.Sorted(slices.Values(keys))
}

func TestOnlyTheLoudestOfTooManyLongSoundsPlayAndTheRestAreNotDecoded(t *testing.T) {
	m, plays := cramped(), loops(9)
	for range 3 {
		m.Update(scene.Camera{}, plays)
	}
	if got := loopsPlaying(m); !slices.Equal(got, []uint64{7, 8, 9}) || m.cache.clock != 4 {
		t.Errorf("loops %v play, and %d clips were fetched", got, m.cache.clock)
	}
	m.Update(scene.Camera{}, append(plays, Play{Def: steady(100), Volume: 1}))
	if got := loopsPlaying(m); !slices.Equal(got, []uint64{0, 8, 9}) {
		t.Errorf("after a louder sound, %v play", got)
	}
}

func TestVoicesShareAClipThatTheCacheHasDropped(t *testing.T) {
	m, plays := cramped(), loops(2)
	m.Update(scene.Camera{}, plays)
	m.Update(scene.Camera{}, append(plays, Play{Def: plays[1].Def, Volume: 1}))
	if len(m.voices) != 3 || &m.voices[0].Samples[0] != &m.voices[2].Samples[0] {
		t.Errorf("%d voices, or two copies of one clip", len(m.voices))
	}
}

func TestASoundThatGetsNoVoiceIsNotDecoded(t *testing.T) {
	m := New(1)
	m.Update(scene.Camera{}, loops(100))
	if len(m.cache.lengths) != MaxVoices {
		t.Errorf("%d sounds were decoded", len(m.cache.lengths))
	}
}
