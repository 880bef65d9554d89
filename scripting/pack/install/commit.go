package install

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/rogpeppe/go-internal/robustio"

	"emberbox/scripting/mod"
)

const stagingFolder = ".emberbox-staging"

// commit puts files in the mods folder, all or none. mod.PendingFolder tells how.
func (s *session) commit(files map[string][]byte) error {
	staging := s.path(stagingFolder)
	err := s.stage(staging, files)
	if err == nil {
		err = robustio.Rename(staging, s.path(mod.PendingFolder))
	}
	if err != nil {
		_ = os.RemoveAll(staging) // failing that, the next command removes it
		if located, ok := errors.AsType[*fs.PathError](err); ok {
			err = located.Err
		}
		return fmt.Errorf("%s: cannot write here (%w); nothing was changed", s.Dir, err)
	}
	syncFolder(s.Dir)
	s.stepped()
	if err := s.finish(); err != nil {
		return fmt.Errorf("the change took effect, but its files could not all be moved into place: %w", err)
	}
	return nil
}

func (s *session) stage(staging string, files map[string][]byte) error {
	if err := os.Mkdir(staging, 0o777); err != nil {
		return err
	}
	for _, name := range sorted(files) {
		file, err := os.Create(filepath.Join(staging, name))
		if err != nil {
			return err
		}
		if _, err = file.Write(files[name]); err == nil {
			err = file.Sync()
		}
		if err = errors.Join(err, file.Close()); err != nil {
			return err
		}
		s.stepped()
	}
	syncFolder(staging)
	return nil
}

// finish moves a committed change into place. After a crash it takes up where it stopped.
// robustio tries again while a running game has a file open, which Windows holds against a rename or a removal.
func (s *session) finish() error {
	pending := s.path(mod.PendingFolder)
	entries, err := os.ReadDir(pending)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	old, _ := readLock(s.path(mod.LockName))
	for _, entry := range entries {
		if entry.Name() != mod.LockName {
			if err := s.moveIn(entry.Name(), old); err != nil {
				return err
			}
			s.stepped()
		}
	}
	syncFolder(s.Dir)
	if err := robustio.Rename(filepath.Join(pending, mod.LockName), s.path(mod.LockName)); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	s.stepped()
	return robustio.RemoveAll(pending)
}

func (s *session) moveIn(pendingName string, old lock) error {
	from := filepath.Join(s.path(mod.PendingFolder), pendingName)
	name, removed := strings.CutSuffix(pendingName, mod.RemovedSuffix)
	id, _, _ := strings.Cut(name, ".")
	// The user may have changed the file since it was judged safe to replace, above all after a crash.
	if found := digestOf(s.path(name)); name != pinsName && found != "" && found != old[id].Digest {
		if err := s.setAside(name); err != nil {
			return err
		}
	}
	if !removed {
		return robustio.Rename(from, s.path(name))
	}
	if err := robustio.RemoveAll(s.path(name)); err != nil {
		return err
	}
	s.stepped()
	return robustio.RemoveAll(from)
}

func (s *session) setAside(name string) error {
	aside := s.path(name + ".bak")
	for n := 2; digestOf(aside) != ""; n++ {
		aside = s.path(fmt.Sprintf("%s.%d.bak", name, n))
	}
	s.note("%s was changed during an installation; your version is now %s", s.path(name), aside)
	return robustio.Rename(s.path(name), aside)
}

func (s *session) stepped() {
	if s.afterStep != nil {
		s.afterStep()
	}
}

// syncFolder orders renames across a power cut, where the system allows it.
func syncFolder(path string) {
	if folder, err := os.Open(path); err == nil {
		_ = folder.Sync()
		folder.Close()
	}
}
