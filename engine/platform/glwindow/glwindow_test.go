//go:build cgo && linux

package glwindow

import (
	"runtime"
	"strings"
	"testing"

	"github.com/go-gl/gl/v4.1-core/gl"
)

func TestAWindowHasACurrentContextAndCanBeOpenedAgain(t *testing.T) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	for range 2 {
		window, err := Open(Options{Width: 64, Height: 48, Hidden: true})
		if err != nil {
			t.Fatal(err)
		}
		var major int32
		gl.GetIntegerv(gl.MAJOR_VERSION, &major)
		if width, height := window.GetFramebufferSize(); major < 4 || width != 64 || height != 48 {
			t.Errorf("OpenGL %d at %dx%d", major, width, height)
		}
		Close(window)
	}
}

func TestNoDisplayIsAnErrorThatSaysWhatToDo(t *testing.T) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	for _, display := range []string{"", "not a display"} {
		t.Setenv("DISPLAY", display)
		if _, err := Open(Options{Hidden: true}); err == nil || !strings.Contains(err.Error(), "xvfb-run") {
			t.Errorf("DISPLAY=%q gives %v", display, err)
		}
	}
}
