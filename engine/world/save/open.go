package save

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"
	"time"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"emberbox/engine/world/sim"
)

const lockPatience = 300 * time.Millisecond

// Open opens the world in a folder, or makes one there from a seed. A world that is damaged, of a newer format or
// open elsewhere is left untouched. M is what a mod keeps.
func Open[M any](dir string, seed int64, flat bool) (*Store[M], error) {
	s := &Store[M]{Dir: dir, file: file{path: filepath.Join(dir, FileName)}}
	if _, err := os.Stat(s.path); errors.Is(err, fs.ErrNotExist) {
		if err := create(s.path, sim.Summary{Seed: seed, Flat: flat}); err != nil {
			return nil, fmt.Errorf("%s: cannot make a world here: %w", dir, err)
		}
		if backups, _ := Backups(dir); len(backups) > 0 {
			s.warn("%s was missing, so this is a new world; '%s' shows the backups of the old one", s.path, command("restore --list", dir))
		}
	}
	// Opening it for writing would trust its list of free pages, so it is checked through a reader first.
	found, err := scan[M](s.path)
	if err == nil {
		s.contents, s.Mods = found, found.mods
		s.mods = nil
		err = s.open(found.transaction)
	}
	if err != nil {
		return nil, explain(dir, err)
	}
	s.startWriter()
	return s, nil
}

// Why a world cannot be opened.
var (
	ErrNewer   = errors.New("newer")
	ErrInUse   = errors.New("this world is open in another Emberbox")
	ErrMissing = errors.New("the file is missing")
	ErrDamaged = errors.New("the world is damaged")
)

// explain says why a world cannot be opened, and what to do.
func explain(dir string, err error) error {
	path := filepath.Join(dir, FileName)
	var unreadable *fs.PathError
	switch {
	case errors.Is(err, bolterrors.ErrTimeout):
		return fmt.Errorf("%s: %w; close that one, or choose another world with --world", dir, ErrInUse)
	case errors.Is(err, ErrNewer):
		return fmt.Errorf("%s: this world was saved by a %w; update Emberbox to open it", dir, err)
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("%s: %w; '%s' goes back to its newest sound backup", path, ErrMissing, command("restore", dir))
	case errors.As(err, &unreadable):
		return fmt.Errorf("%s: cannot open the world: %w", path, unreadable.Err)
	}
	return fmt.Errorf("%s: %w (%w) and was left untouched\n  '%s' goes back to its newest sound backup\n  '%s' keeps all of it that is sound",
		path, ErrDamaged, err, command("restore", dir), command("repair", dir))
}

// isDamage reports whether an error from scan is the fault of the file's content.
func isDamage(err error) bool {
	var unreadable *fs.PathError
	return err != nil && !errors.Is(err, bolterrors.ErrTimeout) && !errors.Is(err, ErrNewer) && !errors.As(err, &unreadable)
}

func command(name, dir string) string {
	if strings.ContainsAny(dir, " \t") {
		dir = `"` + dir + `"`
	}
	return "emberbox " + name + " --world " + dir
}

// guarded turns the panics and memory faults of reading a damaged file into errors.
func guarded(work func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if recover() != nil {
			err = errPages
		}
	}()
	return work()
}

func create(path string, first sim.Summary) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	draft := draftOf(path)
	defer os.Remove(draft)
	if err := build(draft, func(tx *bbolt.Tx) error { return putWorld(tx, first, 0) }); err != nil {
		return err
	}
	return publish(draft, path)
}

// build makes a file with the buckets of a world, and fills them.
func build(path string, fill func(tx *bbolt.Tx) error) error {
	db, err := bbolt.Open(path, 0o644, &bbolt.Options{Timeout: lockPatience})
	if err != nil {
		return err
	}
	err = db.Update(func(tx *bbolt.Tx) error {
		for _, name := range append(recordBuckets, worldBucket) {
			if _, err := tx.CreateBucketIfNotExists(name); err != nil {
				return err
			}
		}
		return fill(tx)
	})
	return errors.Join(err, db.Close())
}
