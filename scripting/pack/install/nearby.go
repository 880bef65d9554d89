package install

import (
	"path/filepath"
	"strings"
)

// A source is near a mods folder if it is in the folder that holds it, or in the one above that.
const maxStepsUp = 2

// withSource records where a package came from. One that is near gets a relative path too, so that the two can be
// moved together. The full path stays, for a lockfile that is copied by itself.
func (s *session) withSource(e Entry, source string) Entry {
	e.Source, e.RelativeSource = source, ""
	folder, err := filepath.Abs(s.Dir)
	if err != nil || !filepath.IsAbs(source) {
		return e
	}
	relative, err := filepath.Rel(folder, source)
	if relative = filepath.ToSlash(relative); err == nil && !strings.HasPrefix(relative, strings.Repeat("../", maxStepsUp+1)) {
		e.RelativeSource = relative
	}
	return e
}

// sourceFrom gives the source of an entry whose lockfile is in a folder: the relative one, if that has the package.
func (s *session) sourceFrom(folder string, e Entry) string {
	near, err := filepath.Abs(filepath.Join(folder, filepath.FromSlash(e.RelativeSource)))
	if err != nil || e.RelativeSource == "" || near == e.Source || !s.finder.Has(near) {
		return e.Source
	}
	return near
}

func (s *session) sourceOf(e Entry) string { return s.sourceFrom(s.Dir, e) }

// rebase makes the entries of a lockfile in another folder lead to the same sources from this one.
func (s *session) rebase(entries lock, folder string) {
	for id, e := range entries {
		if source := s.sourceFrom(folder, e); source != s.sourceOf(e) {
			entries[id] = s.withSource(e, source)
		}
	}
}
