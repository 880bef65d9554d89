//go:build cgo

package offscreen

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"emberbox/engine/platform/glwindow"
	"emberbox/engine/platform/render"
)

// Take must be called on the main thread.
func Take(request Request) ([]*image.RGBA, error) {
	if request.Pass != "" && !slices.Contains(render.Passes(), request.Pass) {
		return nil, fmt.Errorf("there is no pass %q; choose from %s", request.Pass, strings.Join(render.Passes(), ", "))
	}
	window, err := glwindow.Open(glwindow.Options{Title: "Emberbox", Width: 64, Height: 64, Hidden: true})
	if err != nil {
		return nil, err
	}
	defer glwindow.Close(window)
	renderer, err := render.New(render.QualityFor(request.Graphics, "high")) // one frame can afford it on any machine
	if err != nil {
		return nil, err
	}
	defer renderer.Close()
	renderer.StopAfter(request.Pass)

	view := request.Scene(0)
	renderer.Settle(view)
	// Particles are born and poses blend as time passes, so the moments before the picture are drawn too, tiny.
	for t := 0.0; t < request.Start; view = request.Scene(t) {
		renderer.Capture(view, nil, 8, 8)
		t = min(t+1.0/FrameRate, request.Start)
	}
	var frames []*image.RGBA
	for i := range request.Frames {
		if i > 0 {
			view = request.Scene(request.Start + float64(i)/FrameRate)
		}
		frames = append(frames, renderer.Capture(view, request.Overlay, request.Width, request.Height))
	}
	for _, message := range renderer.Warnings() {
		request.Warn(message)
	}
	return frames, nil
}
