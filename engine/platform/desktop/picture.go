//go:build cgo

package desktop

import (
	"math"

	"emberbox/engine/core/defs"
)

const (
	pictureWidth, pictureHeight = 640, 360
	// Seconds into a visit at which a picture is taken unasked, so that a world has one even if the game is killed.
	firstPicture = 20
)

// picture takes one of the player's own world, with no interface, and has it kept. It is nil if there is nothing to see yet.
func (p *play) picture() *defs.Image {
	if !p.started || p.visit.KeepPicture == nil || p.renderer.Stats().ChunksDrawn == 0 {
		return nil
	}
	view := p.scene
	view.Lines, view.Bursts = nil, nil
	taken := p.renderer.Capture(&view, nil, pictureWidth, pictureHeight)
	p.visit.KeepPicture(taken)
	p.untilPicture = math.Inf(1)
	return &defs.Image{Width: pictureWidth, Height: pictureHeight, Pixels: taken.Pix, Smooth: true}
}

// pictureIfDue waits for the menu or for a world without a picture, since reading one back from the GPU can delay a frame.
func (p *play) pictureIfDue(seconds float64) {
	if p.untilPicture -= seconds; p.untilPicture <= 0 && (p.paused || p.visit.LacksPicture) {
		p.picture()
	}
}
