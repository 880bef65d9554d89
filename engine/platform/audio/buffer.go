package audio

import "time"

const shortestBuffer = 10 * time.Millisecond

// buffers is how much sound waits to be heard. More of it rides out a longer stall, and comes later.
type buffers struct {
	device time.Duration
	mixed  time.Duration // ahead of the device; a gap is heard whenever the device takes more than this at once
}

// buffersFor follows the player's wish, or with none, the sizes that oto's drivers found to be enough on each system.
func buffersFor(system string, wish time.Duration) buffers {
	device := max(wish, shortestBuffer)
	switch {
	case wish > 0:
	case system == "darwin":
		device = 140 * time.Millisecond
	default:
		device = 50 * time.Millisecond
	}
	if system == "darwin" {
		return buffers{device, device / 2} // it takes a quarter at a time
	}
	return buffers{device, device}
}
