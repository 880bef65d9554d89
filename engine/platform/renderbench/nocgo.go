//go:build !cgo

package renderbench

import (
	"errors"

	"emberbox/engine/core/defs"
	"emberbox/engine/view/scene"
)

var errNoWindow = errors.New("this build cannot draw; build it with CGO_ENABLED=1")

// Without cgo, every benchmark fails.

func Particles(int) (string, error)              { return "", errNoWindow }
func Mesh(*defs.Registry, int64) (string, error) { return "", errNoWindow }
func Frame(*scene.Scene) (string, error)         { return "", errNoWindow }
