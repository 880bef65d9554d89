//go:build cgo

package desktop

import (
	"slices"
	"strings"

	"emberbox/engine/core/settings"
	"emberbox/engine/platform/render"
)

func qualityFor(graphics settings.Graphics, driver string) render.Quality {
	return render.QualityFor(graphics, presetFor(driver))
}

// presetFor guesses from the name of an OpenGL renderer: software, a graphics card, or else a built-in chip.
func presetFor(driver string) string {
	switch {
	case isSoftware(driver):
		return "low"
	case mentions(driver, "nvidia", "geforce", "radeon rx", "radeon pro", "apple m"):
		return "high"
	}
	return "medium"
}

func isSoftware(driver string) bool {
	return mentions(driver, "llvmpipe", "softpipe", "swiftshader", "software", "basic render")
}

func mentions(driver string, names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return strings.Contains(strings.ToLower(driver), name) })
}
