//go:build cgo

package audio

import (
	"sync"

	"github.com/gopxl/beep/v2/speaker"

	"emberbox/engine/asset/sound"
	"emberbox/engine/view/mixer"
)

const bufferSamples = sound.SampleRate / 16

// The driver can be started only once in a process.
var haveDevice = sync.OnceValue(func() bool {
	if speaker.Init(sound.SampleRate, bufferSamples) != nil {
		return false
	}
	// Init succeeds without a device; the next call is the first to tell.
	if speaker.Resume() != nil {
		speaker.Close()
		return false
	}
	return true
})

func connect(mix *mixer.Mixer) bool {
	if !haveDevice() {
		return false
	}
	speaker.Play(mix)
	return true
}

func disconnect() { speaker.Clear() }
