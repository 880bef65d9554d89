package settings

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/rogpeppe/go-internal/robustio"
)

// The window and the game each save their own changes to one file.
var saving sync.Mutex

// Save writes the changes made by Set and SetKeys into the file as it now is on disk, so that comments, unknown keys
// and edits made since Load all stay. A setting changed back to its default is removed.
func (f *File) Save() error {
	if f.path == "" || f.path == os.DevNull {
		return errors.New("settings not saved: there is no file to keep them in")
	}
	saving.Lock()
	defer saving.Unlock()
	doc, err := readDocument(f.path)
	if err != nil {
		return fmt.Errorf("%w; the file was left as it is", err)
	}
	crlf, changes := doc.crlf, f.changes
	if !slices.ContainsFunc(doc.entries, entry.isVersion) {
		changes = append([]change{{[]string{"version"}, fmt.Sprint(formatVersion)}}, changes...)
	}
	for _, c := range changes {
		if doc, err = parseDocument(f.path, doc.edited(c)); err != nil {
			return fmt.Errorf("%s: not saved: %s clashes with another key in the file", f.path, dotted(c.path))
		}
	}
	text := doc.text
	if crlf {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	if len(text) > maxFileSize {
		return fmt.Errorf("%s: not saved: a settings file may hold at most %d KiB", f.path, maxFileSize>>10)
	}
	if err := replaceFile(f.path, text); err != nil {
		return fmt.Errorf("%s: not saved: %w", f.path, err)
	}
	f.changes = nil
	return nil
}

// replaceFile leaves the old text or the new, never a part. It keeps the file's permissions and any link to it.
func replaceFile(path, text string) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	temp, err := os.CreateTemp(filepath.Dir(path), ".settings-*")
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
