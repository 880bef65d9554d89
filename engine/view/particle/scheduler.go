package particle

import "math"

const (
	// MaxCatchUp is the most seconds of missed emissions that are made up after a stall.
	MaxCatchUp = 1.0

	timerIdleLimit = 5.0 // seconds without a caller, after which a frequency is forgotten
)

// Scheduler counts emissions with one timer for each frequency, however many sources share it.
type Scheduler struct {
	timers  map[float64]*timer
	elapsed float64 // in this frame
}

type timer struct {
	carried float64 // the part of an emission left over from earlier frames
	idle    float64
}

// Emissions is the emissions of one source in one frame.
type Emissions struct {
	Count    int
	Oldest   float64 // seconds from the first of them to the end of the frame
	Interval float64
}

// Advance begins a frame that lasted some seconds.
func (s *Scheduler) Advance(seconds float64) {
	previous := s.elapsed
	s.elapsed = min(max(seconds, 0), MaxCatchUp)
	for frequency, t := range s.timers {
		_, t.carried = math.Modf(t.carried + previous*frequency)
		if t.idle += s.elapsed; t.idle > timerIdleLimit {
			delete(s.timers, frequency)
		}
	}
}

// Emissions gives this frame's emissions at a frequency. Each key hears the timer with its own delay, so that slow
// sources do not pulse together and need no state of their own.
func (s *Scheduler) Emissions(frequency float64, key uint64) Emissions {
	if !(frequency > 0) || math.IsInf(frequency, 0) {
		return Emissions{}
	}
	t := s.timers[frequency]
	if t == nil {
		if s.timers == nil {
			s.timers = map[float64]*timer{}
		}
		t = &timer{}
		s.timers[frequency] = t
	}
	t.idle = 0
	_, from := math.Modf(t.carried + phase(key))
	to := from + s.elapsed*frequency
	return Emissions{Count: int(min(to, math.MaxInt32)), Oldest: (to - 1) / frequency, Interval: 1 / frequency}
}

// phase spreads keys over 0..1, even those that differ only in their high bits.
func phase(key uint64) float64 {
	key = (key ^ key>>30) * 0xbf58476d1ce4e5b9
	key = (key ^ key>>27) * 0x94d049bb133111eb
	return float64((key^key>>31)>>11) / (1 << 53)
}
