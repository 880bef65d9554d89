package rigid

import "math"

// island is the one being solved.
type island struct {
	colliders []*collider
	contacts  []contact
	joints    joints
	cold      bool    // it has just woken, so its contacts start from nothing
	spare     int     // extra passes left in this step
	elapsed   float64 // less than a step if it was cut short
}

// A pass is repeated while it changes a speed by more than this many m/s, as it does when something heavy is stopped
// through something light. Small islands can afford that many times.
const (
	settled     = 1.5
	settledCold = 0.005
	spareWork   = 2048 // contacts and joints
	sparePasses = 48
)

func (is *island) solve() {
	is.elapsed, is.spare = 0, min(sparePasses, spareWork/(1+len(is.contacts)+4*len(is.joints.list)))
	tolerance := settled
	if is.cold {
		is.spare, tolerance = max(is.spare, 16), settledCold
	}
	for range substeps {
		for _, c := range is.colliders {
			c.accelerate()
		}
		for i := range is.contacts {
			is.contacts[i].warmStart()
		}
		is.joints.warmStart()
		for is.pass(false) > tolerance && is.spare > 0 {
			is.spare--
		}

		// Contacts are known only near each body's expected path. If one is knocked off it, the island waits for the next step.
		share := 1.0
		for _, c := range is.colliders {
			share = lesser(share, c.safeShare())
		}
		for _, c := range is.colliders {
			c.advance(share * substep)
		}
		is.elapsed += substep
		is.joints.advance(share * substep)
		is.relax()
		is.joints.bear()
		if share < 1 {
			return
		}
	}
}

// pass solves the joints last, so that they hold exactly when the bodies move.
func (is *island) pass(relaxed bool) (change float64) {
	for i := range is.contacts {
		change = greater(change, is.contacts[i].solve(relaxed))
	}
	return greater(change, is.joints.solve(relaxed))
}

func (is *island) relax() {
	for i := range is.contacts {
		c := &is.contacts[i]
		c.drift = c.pressing(c.a.moved, c.a.turned, c.b.moved, c.b.turned)
		c.solve(true)
		for j := range c.points[:c.count] {
			c.impulse += c.points[j].push
		}
	}
	is.joints.solve(true)
}

func (is *island) sleep() {
	least := uint64(math.MaxUint64)
	for _, c := range is.colliders {
		if c.role == dynamic {
			least = min(least, c.key)
		}
	}
	for _, c := range is.colliders {
		if c.role == dynamic {
			c.body.Island, c.body.Velocity, c.body.Spin = least, vec{}, vec{}
		}
	}
}
