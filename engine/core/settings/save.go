package settings

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"

	"emberbox/engine/core/textfile"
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
	if err := textfile.Replace(f.path, text); err != nil {
		return fmt.Errorf("%s: not saved: %w", f.path, err)
	}
	f.changes = nil
	return nil
}
