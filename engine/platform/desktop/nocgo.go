//go:build !cgo

package desktop

import (
	"context"
	"errors"

	"emberbox/engine/core/settings"
)

var errNoWindow = errors.New("this build has no window; build it with CGO_ENABLED=1, or use run or serve")

// Window cannot be opened without cgo.
type Window struct{}

// Open always fails.
func Open(*settings.File) (*Window, error) { return nil, errNoWindow }

// Play always fails.
func (*Window) Play(context.Context, func() *Visit) error { return errNoWindow }

// Close does nothing.
func (*Window) Close() {}
