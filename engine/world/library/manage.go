package library

import (
	"errors"
	"os"
	"path/filepath"
	"time"

	"github.com/rogpeppe/go-internal/robustio"
	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"emberbox/engine/world/save"
)

// The refusals.
var (
	ErrNoName    = errors.New("a world needs a name")
	ErrElsewhere = errors.New("this world is kept outside the folder of worlds")
)

// Create makes a world, and gives its folder.
func (l Library) Create(name string, seed int64, flat bool) (dir string, _ error) {
	return l.add(Info{Name: name, Seed: &seed}, func(dir string) error {
		store, err := save.Open[struct{}](dir, seed, flat)
		if err != nil {
			return err
		}
		return store.Close()
	})
}

// Copy makes a world of another's last save, even while that is played. The copy keeps the picture and the
// host's rules, but not the server's key.
func (l Library) Copy(from, name string) (dir string, _ error) {
	info, _ := ReadInfo(from)
	info.Name = name
	return l.add(info, func(dir string) error {
		// A backup is a checked copy of one moment, so the new world is restored from one.
		backup, err := save.BackUp(from)
		if err != nil {
			return err
		}
		defer os.Remove(backup.Path)
		if err := copyFile(backup.Path, filepath.Join(dir, save.BackupsDir, filepath.Base(backup.Path))); err != nil {
			return err
		}
		beside, _ := os.ReadDir(from)
		for _, file := range beside {
			if name := file.Name(); name == pictureFile || filepath.Ext(name) == ".toml" && name != InfoFile {
				if err := copyFile(filepath.Join(from, name), filepath.Join(dir, name)); err != nil {
					return err
				}
			}
		}
		_, err = save.Restore(dir, backup.Name)
		return err
	})
}

// add leaves nothing behind if fill fails.
func (l Library) add(info Info, fill func(dir string) error) (string, error) {
	if info.Name = CleanName(info.Name); info.Name == "" {
		return "", ErrNoName
	}
	others, _ := l.List()
	dir, err := claim(l.Dir, folderFor(info.Name), func(path string) error { return os.Mkdir(path, 0o755) })
	if err != nil {
		return "", err
	}
	info.Name = distinct(info.Name, others)
	if err = UpdateInfo(dir, func(stored *Info) { *stored = info }); err == nil {
		err = fill(dir)
	}
	if err != nil {
		return "", errors.Join(err, os.RemoveAll(dir))
	}
	return dir, nil
}

func copyFile(from, to string) error {
	in, err := os.Open(from)
	if err != nil {
		return err
	}
	defer in.Close()
	if err := os.MkdirAll(filepath.Dir(to), 0o755); err != nil {
		return err
	}
	out, err := os.Create(to)
	if err != nil {
		return err
	}
	_, err = out.ReadFrom(in)
	return errors.Join(err, out.Close())
}

// Rename leaves the folder's name as it is, so that commands which name it still work.
func (l Library) Rename(dir, name string) error {
	if name = CleanName(name); name == "" {
		return ErrNoName
	}
	all, _ := l.List()
	var others []World
	for _, w := range all {
		if !SameDir(w.Dir, dir) {
			others = append(others, w)
		}
	}
	return UpdateInfo(dir, func(info *Info) { info.Name = distinct(name, others) })
}

// Deleted holds the worlds that can be brought back.
func (l Library) Deleted() Library { return Library{filepath.Join(l.Dir, deletedDir)} }

// Delete moves a world, with its backups, among the Deleted.
func (l Library) Delete(dir string) error { return l.move(dir, l.Deleted()) }

// Undelete brings back one of the Deleted.
func (l Library) Undelete(dir string) error { return l.Deleted().move(dir, l) }

// Erase takes one of the Deleted off the disk.
func (l Library) Erase(dir string) error {
	if err := l.Deleted().mayRemove(dir); err != nil {
		return err
	}
	return robustio.RemoveAll(dir)
}

func (l Library) move(dir string, to Library) error {
	if err := l.mayRemove(dir); err != nil {
		return err
	}
	w, _ := Describe(dir)
	others, _ := to.List()
	moved, err := claim(to.Dir, filepath.Base(dir), func(path string) error { return robustio.Rename(dir, path) })
	// It keeps its name even if its folder was numbered, unless another has taken that meanwhile.
	if name := distinct(w.Name, others); err == nil && w.Trouble == nil && (name != w.Name || filepath.Base(moved) != filepath.Base(dir)) {
		return UpdateInfo(moved, func(info *Info) { info.Name = name })
	}
	return err
}

func (l Library) mayRemove(dir string) error {
	if _, found := Describe(dir); !found || !l.Holds(dir) {
		return ErrElsewhere
	} else if inUse(dir) {
		return save.ErrInUse
	}
	return nil
}

func inUse(dir string) (locked bool) {
	defer func() { _ = recover() }() // a damaged file is read only after its lock was had
	db, err := bbolt.Open(filepath.Join(dir, save.FileName), 0o644, &bbolt.Options{ReadOnly: true, Timeout: time.Nanosecond})
	if err == nil {
		db.Close()
	}
	return errors.Is(err, bolterrors.ErrTimeout)
}
