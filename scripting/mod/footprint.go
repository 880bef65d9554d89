package mod

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
)

// Footprint is the part of the disk on which a scan's result depends. Its paths are absolute and free of links.
type Footprint struct {
	folders map[string]bool // everything directly in these matters
	paths   map[string]bool // these matter, but not their neighbours: targets of links, and what is yet to appear
	modsDir string
}

func newFootprint() *Footprint {
	return &Footprint{folders: map[string]bool{}, paths: map[string]bool{}}
}

// Folders lists the folders to watch.
func (f *Footprint) Folders() []string {
	folders := maps.Clone(f.folders)
	for path := range f.paths {
		folders[filepath.Dir(path)] = true
	}
	return sortedKeys(folders)
}

// Concerns reports whether something that happened to path could change the next scan.
func (f *Footprint) Concerns(path string) bool {
	if f.paths[path] || f.folders[path] {
		return true
	}
	folder, name := filepath.Dir(path), filepath.Base(path)
	if !f.folders[folder] || isLitter(name) {
		return false
	}
	if folder != f.modsDir || looksLikeMod(name) {
		return true
	}
	// A log that grows beside the mods must not keep them from settling.
	info, err := os.Lstat(path)
	return err != nil || !info.Mode().IsRegular()
}

func (f *Footprint) addFolder(real string) { f.folders[real] = true }

// await notes the first missing step of an absolute path.
func (f *Footprint) await(path string) {
	for parent := filepath.Dir(path); parent != path; path, parent = parent, filepath.Dir(parent) {
		if real, err := RealPath(parent); err == nil {
			f.paths[filepath.Join(real, filepath.Base(path))] = true
			return
		}
	}
}

// follow describes what path leads to, and gives its real path. The folder that holds path must be real already.
func (f *Footprint) follow(path string) (fs.FileInfo, string, error) {
	info, err := lstat(path)
	if err != nil {
		return nil, path, err
	}
	target := linkTarget(path, info)
	if target == "" {
		return info, path, nil
	}
	real, err := RealPath(path)
	if err != nil {
		if !filepath.IsAbs(target) {
			target = filepath.Join(filepath.Dir(path), target)
		}
		f.await(target)
		return nil, path, errBrokenLink
	}
	f.paths[path], f.paths[real] = true, true
	info, err = os.Stat(real)
	return info, real, err
}

// locate makes the folder part of a path that the user typed real, ready for follow.
func (f *Footprint) locate(path string) string {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return path
	}
	if _, err := os.Lstat(absolute); err != nil {
		f.await(absolute)
	}
	parent, err := RealPath(filepath.Dir(absolute))
	if err != nil {
		return absolute
	}
	return filepath.Join(parent, filepath.Base(absolute))
}
