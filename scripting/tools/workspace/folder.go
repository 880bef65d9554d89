package workspace

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"emberbox/scripting/mod"
	"emberbox/scripting/problem"
)

// HoldsMods tells a folder of mods from a mod or a pack, even from a mod that has lost its init.lua.
func HoldsMods(path string, from mod.Sources) bool {
	entries, err := os.ReadDir(path)
	if err != nil || sameFile(path, from.ModsDir) {
		return err == nil
	}
	has := func(names ...string) bool {
		return slices.ContainsFunc(entries, func(e os.DirEntry) bool { return slices.Contains(names, strings.ToLower(e.Name())) })
	}
	if has("init.lua", "mod.toml", mod.PackName) {
		return false
	}
	if filepath.Base(path) == ModsDir {
		return true
	}
	contents, _ := mod.Open(path)
	set := mod.NewScanner(mod.Sources{ModsDir: path}).Scan()
	switch {
	case contents.Pack != nil:
		return false
	case contents.Mod != nil: // it may be only the folder that unpacking put around a mod
		return len(set.Mods) > 1
	case has(TestsDir) || sameFile(filepath.Join(path, ".."), from.ModsDir): // loose scripts here are one mod's files
		return slices.ContainsFunc(set.Mods, func(m *mod.Mod) bool { return !strings.EqualFold(filepath.Ext(m.Path), ".lua") })
	}
	return len(set.Mods)+len(set.Broken) > 0
}

// FindAll gives every mod of a folder, and the problems of reading it. Dependencies are looked for there first.
func FindAll(folder string, from mod.Sources) (targets []Target, problems []*problem.Problem) {
	here := mod.NewScanner(mod.Sources{ModsDir: folder})
	f := &Finder{
		base:    mod.NewScanner(mod.Sources{Content: from.Content, ContentDir: from.ContentDir}),
		folders: []*mod.Scanner{here, mod.NewScanner(mod.Sources{ModsDir: from.ModsDir})},
	}
	set := here.Scan()
	scanned := []*mod.Set{&set, nil}
	for _, m := range set.Mods {
		t := Target{Mod: m, Set: f.base.Scan()}
		t.Set.Settings = set.Settings
		f.gather(&t, scanned)
		targets = append(targets, t)
	}
	if len(set.Mods) == 0 && len(set.Problems) == 0 {
		return nil, []*problem.Problem{problem.WarningAt(folder, 0, "there are no mods here yet")}
	}
	return targets, set.Problems
}
