// Package audio plays the mix of package sound on the computer's speakers.
package audio

import (
	"slices"

	"emberbox/engine/view/mixer"
	"emberbox/engine/view/scene"
)

// Updates wait here while a long sound is decoded. Any more are dropped, rather than holding up a frame.
const backlog = 64

// Player is silent, and does no work, if there is no device. It is for one goroutine.
type Player struct {
	mix     *mixer.Mixer // nil when silent
	updates chan update
	done    chan struct{}
}

type update struct {
	listener scene.Camera
	plays    []mixer.Play
}

// Open starts playing at a volume from 0 to 1. Only one Player may be open at a time.
func Open(volume float64) *Player {
	mix := mixer.New(volume)
	if !connect(mix) {
		return &Player{}
	}
	return newPlayer(mix)
}

func newPlayer(mix *mixer.Mixer) *Player {
	p := &Player{mix, make(chan update, backlog), make(chan struct{})}
	go func() {
		defer close(p.done)
		for u := range p.updates {
			mix.Update(u.listener, u.plays)
		}
	}()
	return p
}

// Update is called once a frame, with the sounds that start in it and all loops that go on. It never waits.
func (p *Player) Update(listener scene.Camera, plays []mixer.Play) {
	if p.mix == nil {
		return
	}
	select {
	case p.updates <- update{listener, slices.Clone(plays)}:
	default:
	}
}

// SetVolume takes a volume from 0 to 1.
func (p *Player) SetVolume(volume float64) {
	if p.mix != nil {
		p.mix.SetVolume(volume)
	}
}

// Close stops all sound and leaves the Player silent.
func (p *Player) Close() {
	if p.mix == nil {
		return
	}
	close(p.updates)
	<-p.done
	disconnect()
	p.mix = nil
}
