package watch

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"
)

const (
	eventBuffer = 1024 // events that pile up during a scan wait here, where look can see them

	// kqueue holds every file of a watched folder open. Beyond this many, the rest are left for the game and polling.
	maxDescriptors = 1000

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
	notifier    notifier // nil when the system has none to give
	events      <-chan fsnotify.Event
	overflows   <-chan struct{}
	watched     map[string]bool
	descriptors int           // the most files that the watched folders may hold; 0 is any number
	complete    bool          // every folder that matters is watched
	poll        time.Duration // between scans while complete
}

func systemHints() *hints {
	// There a watch holds its folder open, so that a mod cannot be deleted, and Add and Remove can wait for ever on
	// an error that only their caller would receive.
	if runtime.GOOS == "windows" {
		return &hints{}
	}
	system, err := fsnotify.NewWatcher()
	if err != nil {
		return &hints{}
	}
	events, overflows := relay(system.Events, system.Errors)
	h := newHints(system, events, overflows)
	if runtime.GOOS != "linux" {
		h.descriptors = maxDescriptors
	}
	return h
}

// relay takes all that fsnotify sends, at once. fsnotify sends while it holds the lock that Add and Remove need, so it must
// never have to wait for the goroutine that calls those. An error, or an event that finds no room, is an overflow.
func relay(fromEvents <-chan fsnotify.Event, fromErrors <-chan error) (<-chan fsnotify.Event, <-chan struct{}) {
	events, overflows := make(chan fsnotify.Event, eventBuffer), make(chan struct{}, 1)
	overflow := func() {
		select {
		case overflows <- struct{}{}:
		default:
		}
	}
	go func() {
		defer close(events)
		for event := range fromEvents {
			select {
			case events <- event:
			default:
				overflow()
			}
		}
	}()
	go func() {
		for range fromErrors {
			overflow()
		}
	}()
	return events, overflows
}

func newHints(system notifier, events <-chan fsnotify.Event, overflows <-chan struct{}) *hints {
	return &hints{notifier: system, events: events, overflows: overflows, watched: map[string]bool{}, poll: pollWithHints}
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
	wanted := len(folders)
	folders = h.affordable(folders)
	// Dropping comes first: a renamed folder would otherwise keep reporting under its old name.
	h.drop(func(folder string) bool {
		_, kept := slices.BinarySearch(folders, folder)
		return !kept
	})
	h.complete = len(folders) == wanted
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

func (h *hints) affordable(folders []string) []string {
	left := h.descriptors
	if left == 0 {
		return folders
	}
	return slices.DeleteFunc(slices.Clone(folders), func(folder string) bool {
		entries, _ := os.ReadDir(folder)
		if len(entries) >= left {
			return true
		}
		left -= 1 + len(entries)
		return false
	})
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
