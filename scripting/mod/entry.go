package mod

import (
	"path"
	"slices"
	"strings"

	"emberbox/scripting/problem"
)

// findEntry finds the file that runs first, looking through the folders that unpacking wraps around a mod.
// It takes sorted files, and returns those that belong to the mod, named from the entry's folder.
func findEntry(from origin, files []*File) ([]*File, *File, *problem.Problem) {
	if from.form == scriptForm {
		return files, files[0], nil
	}
	for wrapped := false; ; wrapped = true {
		top, folders := splitLevel(files)
		// Backwards, so that init.lua beats Init.lua.
		for _, file := range slices.Backward(top) {
			if isEntry(file) {
				return files, file, nil
			}
		}
		scripts := slices.DeleteFunc(slices.Clone(top), func(f *File) bool { return !hasSuffix(f.Name, ".lua") })
		if from.form == zipForm && !wrapped && len(scripts) == 1 && !slices.ContainsFunc(files, isEntry) {
			return files, scripts[0], nil
		}
		// Below a folder with scripts or a manifest, an init.lua is one of that mod's libraries.
		if len(folders) == 0 || slices.ContainsFunc(top, func(f *File) bool { return marksModFolder(f.Name) }) {
			return nil, nil, explainMissingEntry(from, top, scripts)
		}
		if len(folders) > 1 {
			return nil, nil, problem.At(from.path, 0,
				"not loaded: it holds several mods (%s); put each of them directly in the mods folder, or make it a pack", strings.Join(folders, ", "))
		}
		files = filesUnder(folders[0], files)
	}
}

func marksModFolder(base string) bool {
	return hasSuffix(base, ".lua") || isDisguisedScript(base) || strings.EqualFold(base, manifestName)
}

func isEntry(file *File) bool { return strings.EqualFold(path.Base(file.Name), entryName) }

// splitLevel returns the files at the top, and the folders that lead soonest to an entry file. With no entry file
// anywhere, it returns the first folder that has another sign of a mod, where the reason will be found.
func splitLevel(files []*File) (top []*File, folders []string) {
	var fallback []string
	nearest := maxDepth + 1
	for _, file := range files {
		folder, _, nested := strings.Cut(file.Name, "/")
		switch depth := strings.Count(file.Name, "/"); {
		case !nested:
			top = append(top, file)
		case isEntry(file) && depth < nearest:
			nearest, folders = depth, []string{folder}
		case isEntry(file) && depth == nearest:
			folders = append(folders, folder)
		case fallback == nil && marksModFolder(path.Base(file.Name)):
			fallback = []string{folder}
		}
	}
	if folders == nil {
		return top, fallback
	}
	return top, slices.Compact(folders)
}

func filesUnder(folder string, files []*File) (under []*File) {
	for _, file := range files {
		if name, found := strings.CutPrefix(file.Name, folder+"/"); found {
			renamed := *file
			renamed.Name = name
			under = append(under, &renamed)
		}
	}
	return under
}

func explainMissingEntry(from origin, top, scripts []*File) *problem.Problem {
	for _, file := range top {
		if isDisguisedScript(file.Name) {
			return problem.At(file.Display, 0, "not loaded: %s", renameAdvice(file.Name))
		}
	}
	advice := "a mod is NAME.lua, a folder with init.lua, or a zip of either"
	if i := slices.IndexFunc(top, func(f *File) bool { return hasSuffix(f.Name, ".zip") }); i >= 0 {
		advice = "if " + top[i].Name + " is the mod, put it directly in the mods folder"
	}
	if len(scripts) == 1 {
		advice = "if " + scripts[0].Name + " is the main script, rename it"
	}
	return problem.At(from.path, 0, "not loaded: it has no %s; %s", entryName, advice)
}
