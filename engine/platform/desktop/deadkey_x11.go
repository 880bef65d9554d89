//go:build cgo && !windows && !darwin

package desktop

/*
#cgo LDFLAGS: -lX11
#include <X11/Xlib.h>

// GLFW keeps the input context to itself, so the input method is shown a key that is part of no sequence.
static void press_no_key(Display *display, Window window) {
	XEvent event = {.xkey = {.type = KeyPress, .display = display, .window = window, .root = DefaultRootWindow(display), .keycode = 8, .same_screen = True}};
	XFilterEvent(&event, None);
}
*/
import "C"

import (
	"unsafe"

	"github.com/go-gl/glfw/v3.3/glfw"
)

func forgetDeadKey(window *glfw.Window) {
	C.press_no_key((*C.Display)(unsafe.Pointer(glfw.GetX11Display())), C.Window(window.GetX11Window()))
}
