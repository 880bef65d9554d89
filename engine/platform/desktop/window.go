//go:build cgo

package desktop

import (
	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/glfw/v3.3/glfw"

	"emberbox/engine/core/settings"
	"emberbox/engine/platform/audio"
	"emberbox/engine/platform/glwindow"
	"emberbox/engine/platform/render"
	"emberbox/engine/view/ui"
)

// Window belongs to the main thread.
type Window struct {
	file     *settings.File
	glfw     *glfw.Window
	renderer *render.Renderer
	speakers *audio.Player
	driver   string // its name

	graphics settings.Graphics // as last applied
	volume   float64
	windowed struct{ x, y, width, height int } // where to return from fullscreen
	resized  bool                              // in the settings, and not yet on the screen
}

// Open shows the window. The settings are followed from then on, and saved when the player changes them.
func Open(file *settings.File) (*Window, error) {
	graphics := file.Settings.Graphics
	native, err := glwindow.Open(glwindow.Options{Title: "Emberbox", Width: graphics.Width, Height: graphics.Height, VSync: graphics.VSync})
	if err != nil {
		return nil, err
	}
	w := &Window{file: file, glfw: native, graphics: graphics, volume: file.Settings.Audio.Volume, driver: gl.GoStr(gl.GetString(gl.RENDERER))}
	if w.renderer, err = render.New(qualityFor(graphics, w.driver)); err != nil {
		glwindow.Close(native)
		return nil, err
	}
	w.setFullscreen(graphics.Fullscreen)
	w.speakers = audio.Open(file.Settings.Audio)
	return w, nil
}

// Close takes the window away.
func (w *Window) Close() {
	w.speakers.Close()
	w.renderer.Close()
	glwindow.Close(w.glfw)
}

func (w *Window) followSettings() {
	if volume := w.file.Settings.Audio.Volume; volume != w.volume {
		w.volume = volume
		w.speakers.SetVolume(volume)
	}
	was, now := w.graphics, w.file.Settings.Graphics
	if was == now {
		return
	}
	w.graphics = now
	w.renderer.SetQuality(qualityFor(now, w.driver))
	w.setFullscreen(now.Fullscreen)
	w.resized = w.resized || was.Width != now.Width || was.Height != now.Height
	if w.resized && !now.Fullscreen {
		w.resized = false
		glwindow.Resize(w.glfw, now.Width, now.Height)
	}
	if now.VSync {
		glfw.SwapInterval(1)
	} else {
		glfw.SwapInterval(0)
	}
}

func (w *Window) setFullscreen(on bool) {
	monitor, back := glfw.GetPrimaryMonitor(), &w.windowed
	switch {
	case monitor == nil || on == (w.glfw.GetMonitor() != nil):
	case on:
		back.x, back.y = w.glfw.GetPos()
		back.width, back.height = w.glfw.GetSize()
		mode := monitor.GetVideoMode()
		w.glfw.SetMonitor(monitor, 0, 0, mode.Width, mode.Height, mode.RefreshRate)
	default:
		w.glfw.SetMonitor(nil, back.x, back.y, back.width, back.height, glfw.DontCare)
	}
}

func (w *Window) display() ui.Display {
	width, height := w.glfw.GetFramebufferSize()
	density, _ := w.glfw.GetContentScale()
	return ui.Display{Width: width, Height: height, Density: float64(density)}
}
