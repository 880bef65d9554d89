package mod

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// An installer changes many files at one stroke by renaming a full folder to PendingFolder, inside the mods folder.
// From then on each file in it counts in place of its namesake, and NAME+RemovedSuffix hides NAME. The installer then
// moves them out one by one, LockName last. A scan at any moment, or after a crash, finds all of the change or none.
const (
	PendingFolder = ".emberbox-pending"
	RemovedSuffix = ".removed"
	LockName      = "emberbox.lock"
)

// installState differs before and after a scan that an installer may have torn.
type installState struct {
	pending []fs.DirEntry
	lock    stamp
}

func readInstallState(modsDir string) (state installState) {
	if modsDir == "" {
		return state
	}
	// In this order, so that an installation which ends between the two still shows.
	state.pending, _ = os.ReadDir(filepath.Join(modsDir, PendingFolder))
	if info, err := os.Stat(filepath.Join(modsDir, LockName)); err == nil {
		state.lock = stampOf(info)
	}
	return state
}

func (a installState) equal(b installState) bool {
	return a.lock == b.lock && slices.EqualFunc(a.pending, b.pending, func(x, y fs.DirEntry) bool { return x.Name() == y.Name() })
}

// locatedEntry is an entry of the mods folder, and where its bytes are.
type locatedEntry struct {
	fs.DirEntry
	located string
}

func (a installState) overlay(modsDir string, entries []fs.DirEntry) map[string]locatedEntry {
	byName := make(map[string]locatedEntry, len(entries))
	for _, entry := range entries {
		byName[entry.Name()] = locatedEntry{entry, filepath.Join(modsDir, entry.Name())}
	}
	for _, entry := range a.pending {
		if name, removed := strings.CutSuffix(entry.Name(), RemovedSuffix); removed {
			delete(byName, name)
		} else {
			byName[name] = locatedEntry{entry, filepath.Join(modsDir, PendingFolder, name)}
		}
	}
	return byName
}
