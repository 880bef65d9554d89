// Package watch turns changes on disk into settled sets of mods.
//
// What the system reports is only a hint to look again: the scanner decides what changed, by content.
package watch

import (
	"cmp"
	"time"

	"emberbox/scripting/mod"
)

// Watcher rescans in the background.
type Watcher struct {
	scanner *mod.Scanner
	hints   *hints
	settler settler
	changes chan mod.Set
	stop    chan struct{}
}

// Start watches for changes since last, the result of the scanner's latest scan. It owns the scanner from here on.
func Start(scanner *mod.Scanner, last mod.Set) *Watcher { return start(scanner, last, systemHints()) }

func start(scanner *mod.Scanner, last mod.Set, from *hints) *Watcher {
	w := &Watcher{
		scanner: scanner,
		hints:   from,
		settler: settledAt(last),
		changes: make(chan mod.Set, 1),
		stop:    make(chan struct{}, 1),
	}
	from.cover(scanner.Footprint().Folders())
	go w.run()
	return w
}

// Changes delivers a settled Set whenever it differs from the one before. A Set that is not taken is replaced by
// the next. A mod that is unchanged keeps its pointer from one Set to the next. The channel is never closed,
// because its zero value would read as "every mod is gone".
func (w *Watcher) Changes() <-chan mod.Set { return w.changes }

// Close stops watching. It does not wait, since a scan of a network folder can hang. It may be called more than once.
func (w *Watcher) Close() {
	select {
	case w.stop <- struct{}{}:
	default:
	}
}

func (w *Watcher) run() {
	defer w.hints.close()
	// The first look catches what happened between the last scan and the first watch.
	timer := time.NewTimer(quietAfterSave)
	defer timer.Stop()
	for {
		select {
		case <-w.stop:
			return
		case event, open := <-w.hints.events:
			if w.hints.note(event, open) && w.scanner.Footprint().Concerns(event.Name) {
				timer.Reset(w.settler.touch(event, time.Now()))
			}
		case <-w.hints.overflows: // after an overflow, any watch may be stale
			w.hints.dropAll()
			timer.Reset(w.settler.touchUnknown(time.Now()))
		case <-timer.C:
			timer.Reset(w.look())
		}
	}
}

// look scans, delivers the result if it has settled, and returns the time until the next look.
func (w *Watcher) look() time.Duration {
	set := w.scanner.Scan()
	footprint := w.scanner.Footprint()
	if w.settler.isSurprise(set) {
		// A watch may have gone stale, as it does when a folder above it is moved.
		w.hints.dropAll()
	}
	// A scan may be torn by a write that came while it ran, or that came before a new folder was watched.
	var wait time.Duration
	if w.hints.cover(footprint.Folders()) {
		wait = w.settler.touchUnknown(time.Now())
	}
	for _, event := range w.hints.drain() {
		if footprint.Concerns(event.Name) {
			wait = w.settler.touch(event, time.Now())
		}
	}
	if wait > 0 {
		w.settler.observe(set, time.Now())
		return wait
	}
	wait, changed := w.settler.judge(set, time.Now())
	if changed {
		w.deliver(w.settler.sent)
	}
	return cmp.Or(wait, w.hints.pollInterval())
}

func (w *Watcher) deliver(set mod.Set) {
	select {
	case <-w.changes:
	default:
	}
	w.changes <- set
}
