package mod

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"emberbox/scripting/problem"
)

// diskFile is a file that has been seen but not read.
type diskFile struct {
	name  string // inside the mod
	path  string
	stamp stamp
}

// listing is all that can be known of a mod without opening its files.
type listing struct {
	files    []diskFile
	problems []*problem.Problem
}

func (l listing) equal(other listing) bool {
	return slices.Equal(l.files, other.files) &&
		slices.EqualFunc(l.problems, other.problems, func(a, b *problem.Problem) bool { return *a == *b })
}

func failedListing(fault *problem.Problem) listing {
	return listing{problems: []*problem.Problem{fault}}
}

// listFile lists a mod that is one script or one zip.
func listFile(path string, info fs.FileInfo) listing {
	name := filepath.Base(path)
	var fault *problem.Problem
	switch {
	case !info.Mode().IsRegular():
		fault = problem.At(path, 0, "not loaded: this is a pipe, socket or device, not a file")
	case isDisguisedScript(name):
		fault = problem.At(path, 0, "not loaded: %s", renameAdvice(name))
	case isOtherArchive(name):
		fault = problem.At(path, 0, "not loaded: only zip archives are read; unpack it into the mods folder")
	case hasSuffix(name, ".lua", PackSuffix):
		fault = (&tally{mod: path}).add(name, path, uint64(info.Size()))
	case !hasSuffix(name, ".zip"):
		fault = problem.At(path, 0, "not loaded: a mod is NAME.lua, a folder with init.lua, or a zip of either")
	}
	if fault != nil {
		return failedListing(fault)
	}
	return listing{files: []diskFile{{name, path, stampOf(info)}}}
}

// listFolder lists a mod's folder, following links. real is the same folder, absolute and without links.
func listFolder(path, real string, footprint *Footprint) listing {
	w := walker{limits: tally{mod: path}, footprint: footprint}
	if fault := w.folder("", path, real); fault != nil {
		return failedListing(fault)
	}
	return w.listing
}

type walker struct {
	listing
	limits    tally
	footprint *Footprint
	open      []string // real paths of the folders being walked, outermost first
}

func (w *walker) folder(prefix, path, real string) *problem.Problem {
	w.footprint.addFolder(real)
	entries, err := os.ReadDir(path)
	if err != nil {
		return unreadable(path, err)
	}
	w.open = append(w.open, real)
	defer func() { w.open = w.open[:len(w.open)-1] }()
	for _, entry := range entries {
		if name := entry.Name(); !isLitter(name) {
			if fault := w.entry(prefix+name, filepath.Join(path, name), filepath.Join(real, name)); fault != nil {
				return fault
			}
		}
	}
	return nil
}

func (w *walker) entry(name, path, real string) *problem.Problem {
	info, real, err := w.footprint.follow(real)
	switch {
	case errors.Is(err, errBrokenLink):
		w.problems = append(w.problems, problem.WarningAt(path, 0, "ignored: %v", err))
	case errors.Is(err, fs.ErrNotExist): // deleted since the folder was read
	case err != nil:
		return unreadable(path, err)
	case info.IsDir() && w.encloses(real):
		w.problems = append(w.problems, problem.WarningAt(path, 0, "ignored: the link leads back to a folder that holds it"))
	case info.IsDir():
		if fault := w.limits.add(name, path, 0); fault != nil {
			return fault
		}
		return w.folder(name+"/", path, real)
	case !info.Mode().IsRegular():
		w.problems = append(w.problems, problem.WarningAt(path, 0, "ignored: this is a pipe, socket or device, not a file"))
	default:
		// Some tools unpack a zip from Windows into files with backslashes in their names.
		if clean, inside := cleanName(name); inside {
			name = clean
		}
		w.files = append(w.files, diskFile{name, path, stampOf(info)})
		return w.limits.add(name, path, uint64(info.Size()))
	}
	return w.limits.add(name, path, 0)
}

// encloses reports whether walking a folder would come back to one that is already being walked.
func (w *walker) encloses(real string) bool {
	inside := strings.TrimSuffix(real, string(filepath.Separator)) + string(filepath.Separator)
	return slices.ContainsFunc(w.open, func(open string) bool { return open == real || strings.HasPrefix(open, inside) })
}

func unreadable(path string, err error) *problem.Problem {
	var located *fs.PathError
	if errors.As(err, &located) {
		err = located.Err
	}
	return problem.At(path, 0, "cannot be read: %v", err)
}
