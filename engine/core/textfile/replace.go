package textfile

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/robustio"
)

// Replace leaves the old text or the new, never a part. It keeps the file's permissions and any link to it.
func Replace(path, text string) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	temp, err := os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path)+"-*")
	if err != nil {
		return err
	}
	defer os.Remove(temp.Name())
	if info, err := os.Stat(path); err == nil {
		_ = temp.Chmod(info.Mode().Perm()) // some file systems have no permissions to keep
	}
	_, err = temp.WriteString(text)
	if err := errors.Join(err, temp.Sync(), temp.Close()); err != nil {
		return err
	}
	return robustio.Rename(temp.Name(), path)
}

// WriteWhole makes the folder, and never leaves half a file under the name. Unlike Replace, it is for output that
// others will read, so the file always gets the usual permissions.
func WriteWhole(path string, data []byte) error {
	partial := fmt.Sprintf("%s.%d.part", path, os.Getpid())
	defer os.Remove(partial)
	err := os.MkdirAll(filepath.Dir(path), 0o777)
	if err == nil {
		err = os.WriteFile(partial, data, 0o666)
	}
	if err == nil {
		err = robustio.Rename(partial, path)
	}
	return err
}
