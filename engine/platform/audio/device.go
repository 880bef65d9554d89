//go:build cgo

package audio

import (
	"sync"

	"github.com/gopxl/beep/v2/speaker"

	"emberbox/engine/asset/sound"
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

func connect(mixer *sound.Mixer) bool {
	if !haveDevice() {
		return false
	}
	speaker.Play(mixer)
	return true
}

func disconnect() { speaker.Clear() }
