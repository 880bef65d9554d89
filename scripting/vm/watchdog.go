package vm

import "slices"

// Watchdog stands for the two checks whose outcome depends on the machine: the clock, and the memory of the whole process.
// It tells when one ends a call, and can end the same call at the same instruction when the run is repeated.
// The zero value only checks. It is shared by VMs of one goroutine.
type Watchdog struct {
	// Tripped, if set, is told whenever a check ends a call.
	Tripped func(Trip)

	checks   int64
	expected []Trip
	trusting bool
}

// Trip is a check that ended a call.
type Trip struct {
	Kind  TripKind `save:"kind"`
	Check int64    `save:"check"` // counted from the last Restart
}

// TripKind says which check it was.
type TripKind string

// The kinds of trip.
const (
	TimeTrip   TripKind = "time"
	MemoryTrip TripKind = "memory"
)

// Restart counts checks from nothing again, and expects no trips.
func (w *Watchdog) Restart() { w.checks, w.expected, w.trusting = 0, nil, false }

// Expect makes some checks trip, until the next Restart. When trusting, no others do.
func (w *Watchdog) Expect(trips []Trip, trusting bool) { w.expected, w.trusting = trips, trusting }

func (w *Watchdog) trips(kind TripKind, check func() bool) bool {
	trip := Trip{kind, w.checks}
	tripped := slices.Contains(w.expected, trip) || !w.trusting && check()
	if tripped && w.Tripped != nil {
		w.Tripped(trip)
	}
	return tripped
}
