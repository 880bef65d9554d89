//go:build !cgo

package audio

import "emberbox/engine/asset/sound"

// The drivers need cgo, so without it there is never a device.
func connect(*sound.Mixer) bool { return false }

func disconnect() {}
