//go:build !cgo

package audio

import "emberbox/engine/view/mixer"

// The drivers need cgo, so without it there is never a device.
func connect(*mixer.Mixer, buffers) (disconnect func()) { return nil }
