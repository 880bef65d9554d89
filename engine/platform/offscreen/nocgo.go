//go:build !cgo

package offscreen

import (
	"errors"
	"image"
)

// Take always fails without cgo.
func Take(Request) ([]*image.RGBA, error) {
	return nil, errors.New("this build cannot draw; build it with CGO_ENABLED=1")
}
