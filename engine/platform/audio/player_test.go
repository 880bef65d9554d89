package audio

import (
	"os"
	"os/exec"
	"testing"

	"emberbox/engine/core/defs"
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
	p := Open(0)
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

func TestUpdatesReachTheMix(t *testing.T) {
	mix := mixer.New(1)
	p := newPlayer(mix)
	p.Update(scene.Camera{}, hum)
	p.Close()
	out := make([][2]float64, 130)
	if mix.Stream(out); out[125][0] < 0.5 {
		t.Errorf("the crest of the wave is %v", out[125])
	}
}
