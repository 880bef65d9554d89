package settings

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

const formatVersion = 1

// File is the settings in force, and the changes to them that are not saved yet.
type File struct {
	// Settings may be copied to another goroutine: Set never changes a map that a copy holds.
	Settings Settings
	// Warnings name the file's unknown keys, as `file:line: message`.
	Warnings []string

	path    string
	changes []change
}

// change with an empty literal removes its key from the file.
type change struct {
	path    []string
	literal string
}

// UsageError is a mistake in an override, as opposed to one in the file.
type UsageError struct{ message string }

func (e *UsageError) Error() string { return e.message }

// Load reads the file at path and then applies overrides of the form KEY=VALUE.
// A missing file, or an empty path, gives the defaults.
func Load(path string, overrides []string) (*File, error) {
	doc, err := readDocument(path)
	if err != nil {
		return nil, err
	}
	f := &File{Settings: Default(), path: path}
	var mistakes []error
	for _, entry := range doc.entries {
		if entry.isVersion() {
			continue
		}
		var unknown *unknownError
		if _, err := f.Settings.assign(entry.path, entry.value); errors.As(err, &unknown) {
			f.Warnings = append(f.Warnings, fmt.Sprintf("%s:%d: %v", path, entry.value.Line, err))
		} else if err != nil {
			mistakes = append(mistakes, fmt.Errorf("%s:%d: %w", path, entry.value.Line, err))
		}
	}
	if len(mistakes) > 0 {
		return nil, errors.Join(mistakes...)
	}
	for _, override := range overrides {
		key, value, ok := strings.Cut(override, "=")
		if !ok {
			return nil, &UsageError{fmt.Sprintf("--set %s: write KEY=VALUE, like graphics.fov=90", override)}
		}
		keyPath := splitKey(key)
		if _, err := f.Settings.assign(keyPath, parseTyped(keyPath, value)); err != nil {
			return nil, &UsageError{"--set: " + err.Error()}
		}
	}
	return f, nil
}

// Path is where the file is, or would be.
func (f *File) Path() string { return f.path }

// Set changes one setting, with key and value written as for --set. Save makes the change last.
func (f *File) Set(key, value string) error {
	if !utf8.ValidString(key + value) {
		return fmt.Errorf("%q: the text is not UTF-8", key)
	}
	path := splitKey(key)
	return f.change(path, parseTyped(path, value))
}

// SetKeys rebinds an action or a mod's input. No keys leaves it unbound.
func (f *File) SetKeys(action string, keys []string) error {
	return f.change([]string{"keys", action}, keyList(keys))
}

func (f *File) change(path []string, value Value) error {
	literal, err := f.Settings.assign(path, value)
	if err != nil {
		return err
	}
	f.changes = slices.DeleteFunc(f.changes, func(c change) bool { return slices.Equal(c.path, path) })
	f.changes = append(f.changes, change{path, literal})
	return nil
}

// splitKey takes quotes as optional, because a shell strips them from keys."frost:freeze".
func splitKey(key string) []string {
	parts := 3
	if strings.HasPrefix(key, "keys.") {
		parts = 2
	}
	path := strings.SplitN(key, ".", parts)
	for i, part := range path {
		path[i] = strings.Trim(part, ` "'`)
	}
	return path
}

// parseTyped reads a value from the command line, where quotes and brackets are optional.
func parseTyped(path []string, typed string) Value {
	isKeys := path[0] == "keys"
	if strings.HasPrefix(typed, `"`) || isKeys && strings.HasPrefix(typed, "[") {
		if doc, err := parseDocument("", "value = "+typed); err == nil && len(doc.entries) == 1 {
			return Value{Data: doc.entries[0].value.Data, Text: doc.entries[0].value.Text}
		}
	}
	if isKeys && len(typed) > 1 {
		return keyList(strings.Split(strings.Trim(typed, "[]"), ","))
	}
	return fromText(typed)
}

func keyList(names []string) Value {
	items := make([]any, len(names))
	for i, name := range names {
		items[i] = name
	}
	return Value{Data: items}
}
