// Package mod finds mods on disk, reads them into memory and puts them in load order. It runs no Lua.
package mod

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"
	"golang.org/x/text/unicode/norm"

	"emberbox/engine/core/locale"
	"emberbox/engine/core/suggest"
	"emberbox/scripting/problem"
)

// BaseID is the id of the base game, on which every other mod depends.
const BaseID = "base"

// Mod is an immutable snapshot, so the last good version keeps its own files while the disk changes.
type Mod struct {
	ID       string
	Version  *semver.Version // 0.0.0 unless the manifest gives one
	Path     string          // as the user would type it: mods/frost, mods/frost.zip, mods/frost.lua, content
	Entry    string          // name of the file that runs first
	Hash     [32]byte        // of every file's name and Data, but for translations
	Manifest Manifest
	Catalogs locale.Catalogs

	files           []*File          // sorted by name
	folded          map[string]*File // by foldName
	translationHash [32]byte
}

// File is one file of a mod. Nothing in it may be changed.
type File struct {
	Name    string   // inside the mod, with forward slashes, in its true spelling
	Display string   // for messages: mods/frost/ai/chase.lua
	Data    []byte   // for .lua and .toml: UTF-8 with LF line ends, and a shebang line left blank
	Raw     []byte   // as stored
	Hash    [32]byte // of Data
}

// File finds a file however a system would spell its name: case, backslashes, "./" and Unicode normal form
// do not matter. A caller that wants to warn about the spelling compares name with the result's Name.
func (m *Mod) File(name string) (*File, error) {
	clean, inside := cleanName(name)
	if !inside {
		return nil, &missingFileError{m, name}
	}
	if i, found := slices.BinarySearchFunc(m.files, clean, func(f *File, name string) int {
		return strings.Compare(f.Name, name)
	}); found {
		return m.files[i], nil
	}
	if file := m.folded[foldName(clean)]; file != nil {
		return file, nil
	}
	return nil, &missingFileError{mod: m, name: clean}
}

// Files lists the mod's files by name, without hidden files and editors' litter.
func (m *Mod) Files() []*File { return slices.Clone(m.files) }

// DependsOn reports whether the mod declares id as a required or optional dependency. The base game is implied.
func (m *Mod) DependsOn(id string) bool {
	if id == BaseID {
		return m.ID != BaseID
	}
	named := func(r Relation) bool { return r.ID == id }
	return slices.ContainsFunc(m.Manifest.Dependencies, named) ||
		slices.ContainsFunc(m.Manifest.OptionalDependencies, named)
}

// Same reports whether two snapshots hold the same files from the same place.
func (m *Mod) Same(other *Mod) bool {
	return m.RunsLike(other) && m.translationHash == other.translationHash
}

// RunsLike is Same for all but translations, which change nothing in the world.
func (m *Mod) RunsLike(other *Mod) bool {
	return m.ID == other.ID && m.Hash == other.Hash && m.entryDisplay() == other.entryDisplay()
}

func (m *Mod) entryDisplay() string {
	if entry, err := m.File(m.Entry); err == nil {
		return entry.Display
	}
	return ""
}

// missingFileError looks for a near name only when it is printed, so that probing for a file is cheap.
type missingFileError struct {
	mod  *Mod
	name string
}

func (e *missingFileError) Error() string {
	if _, inside := cleanName(e.name); !inside {
		return fmt.Sprintf("%q is outside the mod; a file's name starts from the mod's own folder", e.name)
	}
	return fmt.Sprintf("no file %q in %s%s", e.name, e.mod.Path, e.hint())
}

// Details implements problem.Detailed.
func (e *missingFileError) Details() problem.Detail {
	return problem.Detail{Code: problem.MissingFile, Subject: e.name, Suggestion: e.hint().Meant}
}

func (e *missingFileError) hint() suggest.Hint {
	if _, inside := cleanName(e.name); !inside {
		return suggest.Hint{}
	}
	var names []string
	for _, file := range e.mod.files {
		if strings.EqualFold(path.Base(file.Name), path.Base(e.name)) {
			return suggest.Hint{Meant: file.Name}
		}
		names = append(names, file.Name)
	}
	return suggest.DidYouMean(e.name, names)
}

// cleanName gives a relative name its plain form, and reports whether it stays inside the mod.
func cleanName(name string) (clean string, inside bool) {
	clean = path.Clean(strings.ReplaceAll(name, `\`, "/"))
	hasDrive := len(clean) >= 2 && clean[1] == ':'
	return clean, !hasDrive && !path.IsAbs(clean) && clean != ".." && !strings.HasPrefix(clean, "../")
}

// foldName is equal for two names that some file system would take for the same.
func foldName(name string) string { return strings.ToLower(norm.NFC.String(name)) }
