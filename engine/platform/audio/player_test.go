package audio

import (
	"os"
	"os/exec"
	"testing"
	"time"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/settings"
	"emberbox/engine/view/mixer"
	"emberbox/engine/view/scene"
)

var hum = []mixer.Play{{Volume: 1, Def: &defs.Sound{
	Tones: []defs.Tone{{From: 440, To: 440, Duration: 1, Volume: 1}}, Volume: 1, Pitch: defs.Range{Min: 1, Max: 1}, Range: 10,
}}}

func TestMain(m *testing.M) {
	if os.Getenv("AUDIO_TEST_CHILD") == "" {
		os.Exit(m.Run())
	}
	p := Open(settings.Audio{})
	p.Update(scene.Camera{}, hum)
	p.SetVolume(0)
	p.Close()
	p.Close()
}

// The driver writes to stderr from C, which only another process can see.
func TestPlayerPrintsNothingWithOrWithoutADevice(t *testing.T) {
	child := exec.Command(os.Args[0])
	child.Env = append(os.Environ(), "AUDIO_TEST_CHILD=1", "GOCOVERDIR="+t.TempDir())
	if output, err := child.CombinedOutput(); err != nil || len(output) > 0 {
		t.Errorf("%v: %s", err, output)
	}
}

func TestBuffersAreNoSmallerThanEachSystemNeedsUnlessThePlayerSaysSo(t *testing.T) {
	const ms = time.Millisecond
	for _, c := range []struct {
		system     string
		wish, want time.Duration
	}{{"darwin", 0, 140 * ms}, {"windows", 0, 50 * ms}, {"linux", 0, 50 * ms}, {"darwin", 30 * ms, 30 * ms}, {"linux", ms, 10 * ms}} {
		if got := buffersFor(c.system, c.wish); got.device != c.want || got.mixed < c.want/2 {
			t.Errorf("%v on %s gives %+v", c.wish, c.system, got)
		}
	}
}

func TestUpdatesReachTheMix(t *testing.T) {
	mix := mixer.New(1)
	p := newPlayer(mix, func() {})
	p.Update(scene.Camera{}, hum)
	p.Close()
	out := make([][2]float64, 130)
	if mix.Stream(out); out[125][0] < 0.5 {
		t.Errorf("the crest of the wave is %v", out[125])
	}
}
