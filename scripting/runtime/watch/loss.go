package watch

import (
	"path/filepath"
	"slices"

	"emberbox/scripting/mod"
)

// loss is a difference that a save in progress could also cause.
type loss struct {
	id   string
	file string // on disk: the one that is gone or empty, or that a lost mod cannot do without; "" if unknown
}

// eventPath is the path under which the system would report the lost file.
func (l loss) eventPath() string {
	path, err := filepath.Abs(l.file)
	if err != nil || l.file == "" {
		return ""
	}
	if real, err := mod.RealPath(path); err == nil {
		return real
	}
	folder, _ := mod.RealPath(filepath.Dir(path))
	return filepath.Join(folder, filepath.Base(path))
}

func lossesBetween(old, now mod.Set) (losses []loss) {
	before, after := byID(old), byID(now)
	for _, id := range now.Broken {
		if !slices.Contains(old.Broken, id) {
			losses = append(losses, loss{id: id})
		}
	}
	for _, id := range old.Broken {
		if after[id] == nil && !slices.Contains(now.Broken, id) {
			losses = append(losses, loss{id: id})
		}
	}
	for id, m := range before {
		// Another copy taking over may only mean that this one is briefly absent.
		if after[id] == nil || after[id].Path != m.Path {
			losses = append(losses, loss{id, m.Manifest.File})
			if entry, err := m.File(m.Entry); err == nil {
				losses = append(losses, loss{id, entry.Display})
			}
		}
	}
	for id, values := range old.Settings {
		for name, value := range values {
			if _, kept := now.Settings[id][name]; !kept {
				losses = append(losses, loss{id, value.File})
			}
		}
	}
	for id, m := range after {
		if before[id] == nil || !before[id].Same(m) {
			losses = append(losses, lostFiles(before[id], m)...)
		}
	}
	return losses
}

// lostFiles lists the files that have gone, and the empty ones that were not empty before. old may be nil.
func lostFiles(old, now *mod.Mod) (losses []loss) {
	sizes := map[string]int{}
	if old != nil {
		for _, file := range old.Files() {
			sizes[file.Display] = len(file.Data)
		}
	}
	for _, file := range now.Files() {
		if size, existed := sizes[file.Display]; len(file.Data) == 0 && (size > 0 || !existed) {
			losses = append(losses, loss{now.ID, file.Display})
		}
		delete(sizes, file.Display)
	}
	for path := range sizes {
		losses = append(losses, loss{now.ID, path})
	}
	return losses
}
