//go:build cgo

package desktop

import (
	"github.com/ebitengine/purego/objc"
	"github.com/go-gl/glfw/v3.3/glfw"
)

// forgetDeadKey queues its work, because GLFW reports a key before the input method has seen it.
func forgetDeadKey(window *glfw.Window) {
	later := func(to objc.ID, message string) {
		to.Send(objc.RegisterName("performSelectorOnMainThread:withObject:waitUntilDone:"), objc.RegisterName(message), objc.ID(0), false)
	}
	view := objc.ID(uintptr(window.GetCocoaWindow())).Send(objc.RegisterName("contentView"))
	later(view.Send(objc.RegisterName("inputContext")), "discardMarkedText")
	later(view, "unmarkText")
}
