// Package po reads, updates and writes gettext's catalogues and templates.
package po

import (
	"fmt"
	"slices"
	"strings"
)

// File is all that a catalogue holds, so that it can be written again with nothing lost.
type File struct {
	Header  Entry // its one form holds lines of "Name: value"
	Entries []*Entry
}

// Entry is one message.
type Entry struct {
	Comments   []string // the translator's and gettext's memory of an earlier source, each with its "#"
	Notes      []string // for the translator
	References []string // file:line
	Flags      []string

	Context        *string
	Source, Plural string
	Forms          []string
	Obsolete       bool
	Line           int
}

// Fault is something wrong at a line.
type Fault struct {
	Line    int
	Message string
}

func faultAt(line int, format string, args ...any) Fault {
	return Fault{line, fmt.Sprintf(format, args...)}
}

const fuzzy = "fuzzy"

// Translated reports whether the entry is whole, and not marked as needing work.
func (e *Entry) Translated() bool {
	return len(e.Forms) > 0 && !slices.Contains(e.Forms, "") && !slices.Contains(e.Flags, fuzzy)
}

func (e *Entry) blank() bool { return strings.Join(e.Forms, "") == "" }

// field gives a value of the header, or "".
func (f *File) field(name string) string {
	for line := range strings.Lines(strings.Join(f.Header.Forms, "")) {
		if key, value, _ := strings.Cut(line, ":"); strings.EqualFold(strings.TrimSpace(key), name) {
			return strings.TrimSpace(value)
		}
	}
	return ""
}

func (f *File) setField(name, value string) {
	lines := strings.FieldsFunc(strings.Join(f.Header.Forms, ""), func(r rune) bool { return r == '\n' })
	i := slices.IndexFunc(lines, func(line string) bool { return strings.HasPrefix(strings.ToLower(line), strings.ToLower(name)+":") })
	if i < 0 {
		i, lines = len(lines), append(lines, "")
	}
	lines[i] = name + ": " + value
	f.Header.Forms = []string{strings.Join(lines, "\n") + "\n"}
}
