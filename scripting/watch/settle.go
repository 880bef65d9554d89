package watch

import (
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

	busySince  time.Time          // zero while nothing is pending
	touched    map[string]bool    // reported paths, and whether each was first reported as created
	unreported bool               // more may have changed than touched says
	losses     map[loss]time.Time // when each was first seen, for those that every scan since has seen too
}

// touch notes an event, and returns how long to wait for more.
func (s *settler) touch(event fsnotify.Event, now time.Time) time.Duration {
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
	for _, since := range s.losses {
		if now.Sub(since) < lossGrace {
			return lossRecheck, false
		}
	}
	s.busySince, s.touched, s.unreported, s.losses = time.Time{}, map[string]bool{}, false, nil
	if sameSet(set, s.sent) {
		return 0, false
	}
	s.sent = keepPointers(set, s.sent)
	return 0, true
}

func sameSet(a, b mod.Set) bool {
	return slices.EqualFunc(a.Mods, b.Mods, (*mod.Mod).Same) && slices.Equal(a.Broken, b.Broken) &&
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
