package save

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync/atomic"

	"github.com/rogpeppe/go-internal/robustio"
)

var drafts atomic.Int64

// draftOf names a file to build beside another, so that a crash cannot leave half of one under the real name.
func draftOf(path string) string {
	return fmt.Sprintf("%s.%d-%d.new", path, os.Getpid(), drafts.Add(1))
}

// writeSynced makes a file that is on the disk when it returns.
func writeSynced(path string, write func(io.Writer) error) error {
	out, err := os.Create(path)
	if err != nil {
		return err
	}
	err = write(out)
	if err == nil {
		err = out.Sync()
	}
	return errors.Join(err, out.Close())
}

// publish gives a draft its name, unless another process has made that file meanwhile.
func publish(draft, path string) error {
	// A link never replaces a file, but not every file system has them.
	if err := os.Link(draft, path); err != nil && !errors.Is(err, fs.ErrExist) {
		return replace(draft, path)
	}
	syncFolders(path)
	return nil
}

func replace(draft, path string) error {
	err := robustio.Rename(draft, path)
	if err == nil {
		syncFolders(path)
	}
	return err
}

// syncFolders makes a file's name last through a power cut, and those of the folders that may be as new as it is.
func syncFolders(path string) {
	path, _ = filepath.Abs(path)
	for parent := filepath.Dir(path); parent != path; path, parent = parent, filepath.Dir(parent) {
		if folder, err := os.Open(parent); err == nil {
			_ = folder.Sync() // Windows and some network folders cannot
			folder.Close()
		}
	}
}
