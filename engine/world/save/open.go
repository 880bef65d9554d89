package save

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"
	"time"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"emberbox/engine/world/sim"
	"emberbox/engine/world/voxel"
)

const lockPatience = 300 * time.Millisecond

var errNewer = errors.New("newer")

// Open opens the world in a folder, or makes one there from a seed. A world that is damaged, of a newer format or
// open elsewhere is left untouched. M is what a mod keeps.
func Open[M any](dir string, seed int64, flat bool) (*Store[M], error) {
	s := &Store[M]{Dir: dir, path: filepath.Join(dir, FileName), Mods: map[string]M{}}
	if _, err := os.Stat(s.path); errors.Is(err, fs.ErrNotExist) {
		if err := create(s.path, sim.Summary{Seed: seed, Flat: flat}); err != nil {
			return nil, fmt.Errorf("%s: cannot make a world here: %w", dir, err)
		}
	}
	err := guarded(s.load)
	if err != nil && s.db != nil {
		s.db.Close()
	}
	var unreadable *fs.PathError
	switch {
	case err == nil:
		s.startWriter()
		return s, nil
	case errors.Is(err, bolterrors.ErrTimeout):
		return nil, fmt.Errorf("%s: this world is open in another Emberbox; close that one, or choose another world with --world", dir)
	case errors.Is(err, errNewer):
		return nil, fmt.Errorf("%s: this world was saved by a %w; update Emberbox to open it", dir, err)
	case errors.As(err, &unreadable):
		return nil, fmt.Errorf("%s: cannot open the world: %w", s.path, unreadable.Err)
	}
	return nil, fmt.Errorf("%s: the world is damaged (%w) and was left untouched; restore a copy, or choose another world with --world", s.path, err)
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

// create builds the file under another name, so that a crash cannot leave half a world.
func create(path string, first sim.Summary) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	draft := fmt.Sprintf("%s.%d.new", path, os.Getpid())
	defer os.Remove(draft)
	db, err := bbolt.Open(draft, 0o644, &bbolt.Options{Timeout: lockPatience})
	if err != nil {
		return err
	}
	err = db.Update(func(tx *bbolt.Tx) error {
		for _, name := range append(recordBuckets, worldBucket) {
			if _, err := tx.CreateBucketIfNotExists(name); err != nil {
				return err
			}
		}
		return putWorld(tx, first, 0)
	})
	if err = errors.Join(err, db.Close()); err != nil {
		return err
	}
	// A link never replaces a world that another process made meanwhile, but not every file system has them.
	if err := os.Link(draft, path); err == nil || errors.Is(err, fs.ErrExist) {
		return nil
	}
	return os.Rename(draft, path)
}

func (s *Store[M]) load() error {
	info, err := os.Stat(s.path)
	if err != nil {
		return err
	}
	if info.Size() == 0 { // bbolt would make a new database of it
		return errors.New("the file is empty")
	}
	// Opening it for writing would trust its list of free pages, so it is checked through a reader first.
	if s.db, err = bbolt.Open(s.path, 0o644, &bbolt.Options{Timeout: lockPatience, ReadOnly: true}); err != nil {
		return err
	}
	var checked int
	err = s.db.View(func(tx *bbolt.Tx) error {
		if checked = tx.ID(); tx.Size() > info.Size() {
			return errors.New("the file is cut short")
		}
		if err := checkPages(s.path, s.db.Info().PageSize, tx.Size(), checked); err != nil {
			return err
		}
		return s.read(tx)
	})
	if err = errors.Join(err, s.db.Close()); err != nil {
		return err
	}
	if s.db, err = bbolt.Open(s.path, 0o644, &bbolt.Options{Timeout: lockPatience, FreelistType: bbolt.FreelistMapType}); err != nil {
		return err
	}
	return s.db.View(func(tx *bbolt.Tx) error {
		if tx.ID() != checked { // another game got in between
			return bolterrors.ErrTimeout
		}
		return nil
	})
}

func (s *Store[M]) read(tx *bbolt.Tx) error {
	world := tx.Bucket(worldBucket)
	if world == nil || len(world.Get(versionKey)) != 8 || len(world.Get(totalKey)) != 8 {
		return errors.New("it is not an Emberbox world")
	}
	if version := binary.BigEndian.Uint64(world.Get(versionKey)); version > Version {
		return fmt.Errorf("%w Emberbox (format %d; this one reads up to %d)", errNewer, version, Version)
	}
	if err := summaryCodec.decode(summaryKey, world.Get(summaryKey), &s.summary); err != nil {
		return err
	}
	var total uint64
	for i, readOne := range []func(key, record []byte) error{s.readEntity, s.readChunk, s.readMod} {
		bucket := tx.Bucket(recordBuckets[i])
		if bucket == nil {
			return fmt.Errorf("its %s are missing", recordBuckets[i])
		}
		err := bucket.ForEach(func(key, record []byte) error {
			if total += weight(record); len(bucket.Get(key)) != len(record) { // it is there, but a search cannot find it
				return errPages
			}
			return readOne(key, record)
		})
		if err != nil {
			return err
		}
	}
	if total != binary.BigEndian.Uint64(world.Get(totalKey)) {
		return errors.New("some records are missing")
	}
	return nil
}

func (s *Store[M]) readEntity(key, record []byte) error {
	e, err := decodeEntity(key, record)
	switch {
	case err != nil:
		return err
	case e.Handle.Index() >= len(s.summary.Generations):
		return errSenseless
	case e.Player != nil:
		s.players = append(s.players, e)
	default:
		s.unloaded = append(s.unloaded, &sim.Unloaded{Handle: e.Handle, Def: intern(e.Def), Owner: intern(e.Owner), Position: e.Position})
	}
	return nil
}

func (s *Store[M]) readChunk(key, record []byte) error {
	_, err := unseal(key, record)
	if err != nil {
		return err
	}
	if len(key) != chunkKeyBytes || uint(chunkPos(key).Layer()) >= voxel.NumLayers {
		return errSenselessChunk
	}
	s.edited = append(s.edited, chunkPos(key))
	return nil
}

func (s *Store[M]) readMod(key, record []byte) error {
	var data M
	err := decodeRecord(key, record, &data)
	if err == nil {
		s.Mods[string(key)] = data
	}
	return err
}
