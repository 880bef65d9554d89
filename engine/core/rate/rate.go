// Package rate limits how often something happens. It counts time in ticks, so that it needs no clock.
package rate

import "emberbox/engine/core/defs"

// Limit allows Burst at once, and then PerSecond.
type Limit struct{ PerSecond, Burst float64 }

// Bucket is a token bucket: the use of one Limit. The zero value is unused.
type Bucket struct {
	used float64
	tick int64
}

// Used is how much of the burst is gone on a tick.
func (b *Bucket) Used(limit Limit, tick int64) float64 {
	b.used, b.tick = max(0, b.used-float64(tick-b.tick)*limit.PerSecond/defs.TickRate), tick
	return b.used
}

// Allows reports whether Take would succeed.
func (b *Bucket) Allows(limit Limit, tick int64, cost float64) bool {
	return b.Used(limit, tick)+cost <= limit.Burst
}

// Take uses some of the limit, or none if too little is left.
func (b *Bucket) Take(limit Limit, tick int64, cost float64) bool {
	allowed := b.Allows(limit, tick, cost)
	if allowed {
		b.used += cost
	}
	return allowed
}
