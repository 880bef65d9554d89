//go:build linux && cgo

package e2e

import (
	"image"
	"strings"
	"testing"
)

func TestTheWindowFollowsTheDisplaysScaleAndStaysOnTheScreen(t *testing.T) {
	d := newDesk(t)
	d.run("xprop", "-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", "Xft.dpi: 192")
	d.launch("")
	becomes := func(place, size string) {
		t.Helper()
		d.until("the window is "+size+" at "+place, func() bool {
			geometry := d.do("search --sync --onlyvisible --name ^Emberbox$ getwindowgeometry")
			return strings.Contains(geometry, "Position: "+place+" ") && strings.Contains(geometry, "Geometry: "+size)
		})
	}
	becomes("0,0", "800x540") // twice 480x270, on a screen of 800x600

	window := image.Rect(0, 0, 800, 540)
	d.until("the health bar shows", func() bool { return d.pixels(lowerThird(window), isHealth) > 200 })
	d.do("key Escape search --name ^Emberbox$ windowmove 0 40")
	settingsButton := image.Rect(275, 347, 295, 351)
	d.until("the menu shows", func() bool { return d.pixels(settingsButton, isMenuButton) == 80 })
	d.do("mousemove 300 349 click 1")
	heightButton := image.Rect(540, 226, 560, 230)
	d.until("the settings show", func() bool { return d.pixels(heightButton, isMenuButton) == 80 })
	d.do("mousemove 550 228 click 1")
	d.until("the height can be typed", func() bool { return d.pixels(heightButton, isMenuButton) == 0 })
	d.do("key BackSpace BackSpace 9 0 Return")
	becomes("0,20", "800x580")
}
