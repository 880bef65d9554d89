//go:build cgo

package glwindow

import (
	"image"
	"math"
	"runtime"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// Resize gives a window a size, times the display's scale. With its frame, it stays within its monitor's work area.
func Resize(window *glfw.Window, width, height int) {
	now := bounds(window)
	wanted := fitted(window, width, height)
	if wanted.Size() != now.Size() {
		window.SetSize(wanted.Dx(), wanted.Dy())
	}
	// A window that is not yet shown is the window manager's to place.
	if wanted.Min != now.Min && window.GetAttrib(glfw.Visible) == glfw.True {
		window.SetPos(wanted.Min.X, wanted.Min.Y)
	}
}

func fitted(window *glfw.Window, width, height int) image.Rectangle {
	// macOS measures windows in points, to which it applies the scale itself.
	if runtime.GOOS != "darwin" {
		x, y := window.GetContentScale()
		width, height = int(math.Round(float64(width)*float64(x))), int(math.Round(float64(height)*float64(y)))
	}
	now := bounds(window)
	room := workArea(now)
	left, top, right, bottom := window.GetFrameSize()
	room.Min, room.Max = room.Min.Add(image.Pt(left, top)), room.Max.Sub(image.Pt(right, bottom))
	return within(room, rectangle(now.Min.X, now.Min.Y, max(width, 1), max(height, 1)))
}

// within shrinks and moves an area no more than it must. An empty room is an unknown one.
func within(room, area image.Rectangle) image.Rectangle {
	if room.Empty() {
		return area
	}
	width, height := min(area.Dx(), room.Dx()), min(area.Dy(), room.Dy())
	return rectangle(min(max(area.Min.X, room.Min.X), room.Max.X-width), min(max(area.Min.Y, room.Min.Y), room.Max.Y-height), width, height)
}

// workArea is that of the monitor which shows most of a window, or else of the primary one.
func workArea(window image.Rectangle) (best image.Rectangle) {
	most := -1
	for _, monitor := range glfw.GetMonitors() {
		area := rectangle(monitor.GetWorkarea())
		if shown := area.Intersect(window); shown.Dx()*shown.Dy() > most {
			best, most = area, shown.Dx()*shown.Dy()
		}
	}
	return best
}

func bounds(window *glfw.Window) image.Rectangle {
	x, y := window.GetPos()
	width, height := window.GetSize()
	return rectangle(x, y, width, height)
}

func rectangle(x, y, width, height int) image.Rectangle {
	return image.Rectangle{Min: image.Pt(x, y), Max: image.Pt(x+width, y+height)}
}
