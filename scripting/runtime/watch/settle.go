package watch

import (
	"maps"
	"slices"
	"time"

	"github.com/fsnotify/fsnotify"

	"emberbox/scripting/mod"
	"emberbox/scripting/problem"
)

const (
	quietAfterSave  = 20 * time.Millisecond  // one file was touched
	quietAfterBurst = 120 * time.Millisecond // several were, so more may follow
	longestWait     = 2 * time.Second        // a file that never rests cannot hold reloads back for longer

	// Editors empty or remove a file on the way to saving it, so a loss has to last before it is believed.
	lossGrace   = 300 * time.Millisecond
	lossRecheck = 30 * time.Millisecond
)

// settler decides when what a scan found is what the user meant to save.
type settler struct {
	sent, seen mod.Set

	busySince  time.Time            // zero while nothing is pending
	touched    map[string]bool      // reported paths, and whether each was first reported as created
	lastEvent  map[string]time.Time // by path
	unreported bool                 // more may have changed than touched says
	losses     map[loss]time.Time   // when each was first seen, for those that every scan since has seen too
}

func settledAt(set mod.Set) settler {
	return settler{sent: set, seen: set, touched: map[string]bool{}, lastEvent: map[string]time.Time{}}
}

// touch notes an event, and returns how long to wait for more.
func (s *settler) touch(event fsnotify.Event, now time.Time) time.Duration {
	s.lastEvent[event.Name] = now
	switch created, known := s.touched[event.Name]; {
	case created && event.Has(fsnotify.Rename|fsnotify.Remove):
		// A temporary file, whatever its name, is part of saving another.
		delete(s.touched, event.Name)
	case !known:
		s.touched[event.Name] = event.Has(fsnotify.Create)
	}
	return s.quiet(now)
}

// touchUnknown notes activity whose extent is unknown.
func (s *settler) touchUnknown(now time.Time) time.Duration {
	s.unreported = true
	return s.quiet(now)
}

// quiet is how long nothing more has to happen. It is 0 once the wait has been too long.
func (s *settler) quiet(now time.Time) time.Duration {
	if s.busySince.IsZero() {
		s.busySince = now
	}
	quiet := quietAfterSave
	if s.unreported || len(s.touched) > 1 {
		quiet = quietAfterBurst
	}
	return max(0, min(quiet, s.busySince.Add(longestWait).Sub(now)))
}

// isSurprise reports whether a scan found a change that nothing had announced.
func (s *settler) isSurprise(set mod.Set) bool { return s.busySince.IsZero() && !sameSet(set, s.seen) }

// observe takes note of a scan without acting on it.
func (s *settler) observe(set mod.Set, now time.Time) {
	s.seen = set
	current := map[loss]time.Time{}
	for _, lost := range lossesBetween(s.sent, set) {
		since, known := s.losses[lost]
		if !known {
			since = now
		}
		current[lost] = since
	}
	s.losses = current
}

// judge acts on a scan. Either it asks for another after a wait, or it settles, and changed tells whether s.sent is new.
// A reported edit has already had its quiet. Any other change has to be seen twice, and so has a new file in a mod,
// which may be a temporary one.
func (s *settler) judge(set mod.Set, now time.Time) (wait time.Duration, changed bool) {
	steady := len(s.touched) > 0 && !gainsFiles(s.seen, set) || sameSet(set, s.seen)
	s.observe(set, now)
	if !steady && s.quiet(now) > 0 {
		s.unreported = s.unreported || len(s.touched) == 0
		return quietAfterBurst, false
	}
	if !s.lossesHaveLasted(now) {
		return lossRecheck, false
	}
	changed = !sameSet(set, s.sent)
	*s = settledAt(keepPointers(set, s.sent))
	return 0, changed
}

func (s *settler) lossesHaveLasted(now time.Time) bool {
	for lost, since := range s.losses {
		// A file that is saved over and over can look empty to every scan without ever staying so.
		if now.Sub(since) < lossGrace || now.Sub(s.lastEvent[lost.eventPath()]) < lossGrace {
			return false
		}
	}
	return true
}

func sameSet(a, b mod.Set) bool {
	return slices.EqualFunc(a.Mods, b.Mods, (*mod.Mod).Same) && slices.Equal(a.Broken, b.Broken) &&
		maps.EqualFunc(a.Settings, b.Settings, maps.Equal) &&
		slices.EqualFunc(a.Problems, b.Problems, func(p, q *problem.Problem) bool { return *p == *q })
}

func gainsFiles(old, now mod.Set) bool {
	before := byID(old)
	return slices.ContainsFunc(now.Mods, func(m *mod.Mod) bool {
		previous := before[m.ID]
		return previous != nil && previous != m && len(m.Files()) > len(previous.Files())
	})
}

// keepPointers undoes the new snapshots of mods that changed and changed back between two deliveries.
func keepPointers(set, old mod.Set) mod.Set {
	before := byID(old)
	set.Mods = slices.Clone(set.Mods)
	for i, m := range set.Mods {
		if previous := before[m.ID]; previous != nil && previous.Same(m) {
			set.Mods[i] = previous
		}
	}
	return set
}

func byID(set mod.Set) map[string]*mod.Mod {
	mods := make(map[string]*mod.Mod, len(set.Mods))
	for _, m := range set.Mods {
		mods[m.ID] = m
	}
	return mods
}
