//go:build cgo

// Package renderbench measures the renderer in a hidden window. Each benchmark gives one line of key=value figures,
// and must be called on the main thread.
package renderbench

import (
	"runtime"
	"time"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/glfw/v3.3/glfw"

	"emberbox/engine/platform/glwindow"
	"emberbox/engine/platform/render"
	"emberbox/engine/view/scene"
)

// The size at which presets are compared.
const frameWidth, frameHeight = 854, 480

type rig struct {
	*render.Renderer
	window *glfw.Window
}

func openRig(width, height int, q render.Quality) (*rig, error) {
	runtime.LockOSThread()
	window, err := glwindow.Open(glwindow.Options{Title: "Emberbox", Width: width, Height: height, Hidden: true})
	if err != nil {
		runtime.UnlockOSThread()
		return nil, err
	}
	renderer, err := render.New(q)
	if err != nil {
		glwindow.Close(window)
		runtime.UnlockOSThread()
		return nil, err
	}
	return &rig{renderer, window}, nil
}

func (r *rig) close() {
	r.Close()
	glwindow.Close(r.window)
	runtime.UnlockOSThread()
}

// show draws a frame and waits until it is on its way to the screen.
func (r *rig) show(s *scene.Scene) {
	width, height := r.window.GetFramebufferSize()
	r.Draw(s, nil, width, height)
	r.window.SwapBuffers()
	gl.Finish()
}

func preset(name string) render.Quality {
	q, _ := render.Preset(name)
	return q
}

func milliseconds(total time.Duration, count int) float64 {
	return total.Seconds() * 1000 / float64(count)
}
