package workspace

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"emberbox/scripting/mod"
	"emberbox/scripting/problem"
)

// HoldsMods tells a folder of mods from a mod, even from one that has lost its init.lua.
func HoldsMods(path string, from mod.Sources) bool {
	entries, err := os.ReadDir(path)
	if err != nil || sameFile(path, from.ModsDir) {
		return err == nil
	}
	if slices.ContainsFunc(entries, func(e os.DirEntry) bool {
		return slices.Contains([]string{"init.lua", "mod.toml", mod.PackName}, strings.ToLower(e.Name()))
	}) {
		return false
	}
	if filepath.Base(path) == ModsDir {
		return true
	}
	if contents, _ := mod.Open(path); contents != (mod.Contents{}) {
		return false
	}
	mods := mod.NewScanner(mod.Sources{ModsDir: path}).Scan().Mods
	return slices.ContainsFunc(mods, func(m *mod.Mod) bool { return !strings.EqualFold(filepath.Ext(m.Path), ".lua") })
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
		f.gather(&t, scanned)
		targets = append(targets, t)
	}
	if len(set.Mods) == 0 && len(set.Problems) == 0 {
		return nil, []*problem.Problem{problem.WarningAt(folder, 0, "there are no mods here yet")}
	}
	return targets, set.Problems
}
