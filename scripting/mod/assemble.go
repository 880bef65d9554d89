package mod

import (
	"fmt"
	"slices"
	"strings"

	"emberbox/scripting/problem"
)

// Assemble makes a mod again from the ID, Path, Entry and Hash of one, and its files, which may have come from anyone.
func Assemble(outline Mod, files []*File) (*Mod, error) {
	m := &Mod{ID: outline.ID, Path: outline.Path, Entry: outline.Entry, Hash: outline.Hash}
	m.files = slices.SortedFunc(slices.Values(files), func(a, b *File) int { return strings.Compare(a.Name, b.Name) })
	if !ValidID(m.ID) {
		return nil, fmt.Errorf("%.80q is not the id of a mod", m.ID)
	}
	limits := tally{mod: m.Path}
	for _, file := range files {
		if p := limits.add(file.Name, file.Display, uint64(len(file.Raw))); p != nil {
			return nil, p
		}
	}
	m.index()
	m.readCatalogs()
	if _, err := m.File(m.Entry); err != nil {
		return nil, err
	}
	declared, problems := m.declaration()
	if m.ID == BaseID {
		problems = append(problems, checkBase(declared)...)
	}
	if i := slices.IndexFunc(problems, func(p *problem.Problem) bool { return !p.Warning }); i >= 0 {
		return nil, problems[i]
	}
	m.Manifest, m.Version = declared.Manifest, declared.version
	return m, nil
}
