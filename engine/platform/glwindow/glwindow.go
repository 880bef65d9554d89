//go:build cgo

// Package glwindow opens a window with an OpenGL 4.1 core context.
package glwindow

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"runtime"
	"strings"
	"time"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/glfw/v3.3/glfw"
)

// Options describes a window. A hidden one has exactly this size; any other is sized by Resize.
type Options struct {
	Title         string
	Width, Height int
	Hidden, VSync bool
}

var openWindows int

// Open makes a window and makes its context current. The caller has locked its goroutine to the main thread.
func Open(options Options) (*glfw.Window, error) {
	if err := connect(); err != nil {
		return nil, fmt.Errorf("cannot open a window (%w): run this on a desktop, or under xvfb-run -a", err)
	}
	setHints(options)
	window, err := create(options)
	if err != nil {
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
	if !options.Hidden {
		Resize(window, options.Width, options.Height)
		window.Show()
		Resize(window, options.Width, options.Height) // only now are its monitor and its place certain
	}
	return window, nil
}

// create works around the binding, which logs some of a driver's failures and panics at others, with a request on
// stderr to report that as its own bug.
func create(options Options) (window *glfw.Window, err error) {
	var logged strings.Builder
	stderr, output, flags := os.Stderr, log.Writer(), log.Flags()
	os.Stderr = nil
	log.SetOutput(&logged)
	log.SetFlags(0)
	defer func() {
		os.Stderr = stderr
		log.SetOutput(output)
		log.SetFlags(flags)
		if failure := recover(); failure != nil {
			err = fmt.Errorf("%v", failure)
		} else if window == nil && err == nil {
			err = errors.New(cmp.Or(strings.TrimSpace(logged.String()), "the driver gave no context"))
		}
	}()
	if !options.Hidden {
		options.Width, options.Height = 64, 64 // the size asked for, once scaled, may be more than the driver takes
	}
	return glfw.CreateWindow(max(options.Width, 1), max(options.Height, 1), options.Title, nil, nil)
}

// Close destroys a window and its context.
func Close(window *glfw.Window) {
	window.Destroy()
	openWindows--
	release()
}

// connect is patient, because an X server restarts when its last client leaves and refuses others meanwhile.
func connect() error {
	const tries, pause = 10, 50 * time.Millisecond
	display, usesX11 := os.Getenv("DISPLAY"), runtime.GOOS != "windows" && runtime.GOOS != "darwin"
	if usesX11 && display == "" {
		return errors.New("DISPLAY is not set")
	}
	for range tries {
		if start() {
			return nil
		}
		time.Sleep(pause)
	}
	if usesX11 {
		return fmt.Errorf("display %q does not answer", display)
	}
	return errors.New("the window system does not answer")
}

// start works around the binding, which only logs a failure to start and then panics on the next call.
func start() (ok bool) {
	defer log.SetOutput(log.Writer())
	log.SetOutput(io.Discard)
	defer func() { ok = recover() == nil && ok }()
	ok = glfw.Init() == nil
	glfw.DefaultWindowHints()
	return ok
}

func release() {
	if openWindows == 0 {
		glfw.Terminate()
	}
}

func setHints(options Options) {
	glfw.WindowHint(glfw.ContextVersionMajor, 4)
	glfw.WindowHint(glfw.ContextVersionMinor, 1)
	glfw.WindowHint(glfw.OpenGLProfile, glfw.OpenGLCoreProfile)
	glfw.WindowHint(glfw.OpenGLForwardCompatible, glfw.True)
	glfw.WindowHint(glfw.Visible, glfw.False)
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

func noOpenGL(cause error) error {
	return fmt.Errorf("cannot start OpenGL 4.1 (%w): update the graphics driver, or install Mesa's software renderer", cause)
}
