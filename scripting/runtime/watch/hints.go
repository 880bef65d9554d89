package watch

import (
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"
)

const (
	eventBuffer = 1024 // events that pile up during a scan wait here, where look can see them

	pollWithHints    = time.Second // network folders, and some others, never report anything
	pollWithoutHints = 250 * time.Millisecond
)

// notifier is the part of fsnotify.Watcher that takes orders.
type notifier interface {
	Add(folder string) error
	Remove(folder string) error
	Close() error
}

// hints keeps the system's watches in step with the folders that matter.
// Folders are watched rather than files, because saving by rename kills a watch on a file.
type hints struct {
	notifier notifier // nil when the system has none to give
	events   <-chan fsnotify.Event
	errors   <-chan error
	watched  map[string]bool
	complete bool          // every folder that matters is watched
	poll     time.Duration // between scans while complete
}

func systemHints() *hints {
	// There a watch holds its folder open, so that a mod cannot be deleted, and Add and Remove can wait for ever on
	// an error that only their caller would receive.
	if runtime.GOOS == "windows" {
		return &hints{}
	}
	system, err := fsnotify.NewBufferedWatcher(eventBuffer)
	if err != nil {
		return &hints{}
	}
	return newHints(system, system.Events, system.Errors)
}

func newHints(system notifier, events <-chan fsnotify.Event, errors <-chan error) *hints {
	return &hints{notifier: system, events: events, errors: errors, watched: map[string]bool{}, poll: pollWithHints}
}

func (h *hints) pollInterval() time.Duration {
	if h.complete && h.events != nil {
		return h.poll
	}
	return pollWithoutHints
}

// cover watches exactly the given folders, which are sorted, and reports whether any of them is newly watched.
func (h *hints) cover(folders []string) (added bool) {
	if h.notifier == nil {
		return false
	}
	// Dropping comes first: a renamed folder would otherwise keep reporting under its old name.
	h.drop(func(folder string) bool {
		_, wanted := slices.BinarySearch(folders, folder)
		return !wanted
	})
	h.complete = true
	for _, folder := range folders {
		if h.watched[folder] {
			continue
		}
		if h.notifier.Add(folder) != nil {
			h.complete = false
			continue
		}
		h.watched[folder], added = true, true
	}
	return added
}

func (h *hints) drop(unwanted func(folder string) bool) {
	for folder := range h.watched {
		if unwanted(folder) {
			// This fails only when the watch has already gone with its folder.
			_ = h.notifier.Remove(folder)
			delete(h.watched, folder)
		}
	}
}

func (h *hints) dropAll() { h.drop(func(string) bool { return true }) }

// note takes what was received from events, and reports whether it was an event.
func (h *hints) note(event fsnotify.Event, open bool) bool {
	if !open {
		h.events = nil
		return false
	}
	// Watches follow a folder, not its name: once the name means another folder, those at and below it are stale.
	if h.watched[event.Name] && event.Has(fsnotify.Create|fsnotify.Remove|fsnotify.Rename) {
		below := event.Name + string(filepath.Separator)
		h.drop(func(folder string) bool { return folder == event.Name || strings.HasPrefix(folder, below) })
	}
	return true
}

// noteLoss takes what was received from errors. After an overflow, any watch may be stale.
func (h *hints) noteLoss(open bool) {
	if !open {
		h.errors = nil
	}
	h.dropAll()
}

// drain returns the events that are waiting now.
func (h *hints) drain() (events []fsnotify.Event) {
	for range len(h.events) {
		if event, open := <-h.events; h.note(event, open) {
			events = append(events, event)
		}
	}
	return events
}

func (h *hints) close() {
	if h.notifier != nil {
		_ = h.notifier.Close()
	}
}
