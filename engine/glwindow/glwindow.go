//go:build cgo

// Package glwindow opens a window with an OpenGL 4.1 core context.
package glwindow

import (
	"fmt"
	"os"
	"runtime"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/glfw/v3.3/glfw"
)

// Options describes a window. Its size is in screen units; on a dense display the framebuffer is larger.
type Options struct {
	Title         string
	Width, Height int
	Hidden, VSync bool
}

var openWindows int

// Open makes a window and makes its context current. The caller has locked its goroutine to the main thread.
func Open(options Options) (window *glfw.Window, err error) {
	defer func() {
		// The binding panics on errors that it does not expect, such as any call after a failed start.
		if failure := recover(); failure != nil {
			window, err = nil, noDisplay(failure)
		}
	}()
	if usesX11() && os.Getenv("DISPLAY") == "" {
		return nil, noDisplay("DISPLAY is not set")
	}
	if err := glfw.Init(); err != nil {
		return nil, noDisplay(err)
	}
	setHints(options)
	window, err = glfw.CreateWindow(max(options.Width, 1), max(options.Height, 1), options.Title, nil, nil)
	if err != nil || window == nil {
		release()
		return nil, noOpenGL(err)
	}
	openWindows++
	window.MakeContextCurrent()
	if err := gl.Init(); err != nil {
		Close(window)
		return nil, noOpenGL(err)
	}
	glfw.SwapInterval(hint(options.VSync))
	return window, nil
}

// Close destroys a window and its context.
func Close(window *glfw.Window) {
	window.Destroy()
	openWindows--
	release()
}

func release() {
	if openWindows == 0 {
		glfw.Terminate()
	}
}

func setHints(options Options) {
	glfw.DefaultWindowHints()
	glfw.WindowHint(glfw.ContextVersionMajor, 4)
	glfw.WindowHint(glfw.ContextVersionMinor, 1)
	glfw.WindowHint(glfw.OpenGLProfile, glfw.OpenGLCoreProfile)
	glfw.WindowHint(glfw.OpenGLForwardCompatible, glfw.True)
	glfw.WindowHint(glfw.Visible, hint(!options.Hidden))
	glfw.WindowHint(glfw.ScaleToMonitor, hint(!options.Hidden))
	glfw.WindowHint(glfw.CocoaRetinaFramebuffer, glfw.True)
	// The world is drawn offscreen, so the window needs colour alone.
	glfw.WindowHint(glfw.DepthBits, 0)
	glfw.WindowHint(glfw.StencilBits, 0)
	glfw.WindowHint(glfw.AlphaBits, 0)
}

func hint(on bool) int {
	if on {
		return glfw.True
	}
	return glfw.False
}

func usesX11() bool { return runtime.GOOS != "windows" && runtime.GOOS != "darwin" }

func noDisplay(cause any) error {
	if _, notStarted := cause.(*glfw.Error); notStarted && usesX11() {
		cause = fmt.Sprintf("display %q does not answer", os.Getenv("DISPLAY"))
	}
	return fmt.Errorf("cannot open a window (%v): run this on a desktop, or under xvfb-run -a", cause)
}

func noOpenGL(cause any) error {
	if cause == nil {
		cause = "the driver gave no context"
	}
	return fmt.Errorf("cannot start OpenGL 4.1 (%v): update the graphics driver, or install Mesa's software renderer", cause)
}
