package pack

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"emberbox/scripting/mod"
	"emberbox/scripting/pack/registry"
	"emberbox/scripting/problem"
)

var (
	// Windows takes these for devices, whatever the extension.
	deviceName     = regexp.MustCompile(`(?i)^(con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[1-9¹²³]) *(?:\.|$)`)
	notInFileNames = regexp.MustCompile(`[<>:"|?*\x00-\x1f]`)
)

// whyNotOnWindows is "" for a name of one file or folder that Windows can hold.
func whyNotOnWindows(name string) string {
	if device := deviceName.FindStringSubmatch(name); device != nil {
		return strings.ToUpper(device[1]) + " is a device there"
	}
	if character := notInFileNames.FindString(name); character != "" {
		return fmt.Sprintf("it has a %q", character)
	}
	if strings.HasSuffix(name, ".") || strings.HasSuffix(name, " ") {
		return "it ends in a dot or a space"
	}
	return ""
}

// checkFileNames warns once of each file or folder that would keep a zip from being unpacked on Windows.
func checkFileNames(files []*mod.File) (warnings []*problem.Problem) {
	told := map[string]bool{}
	for _, file := range files {
		steps := strings.Split(file.Name, "/")
		i := slices.IndexFunc(steps, func(name string) bool { return whyNotOnWindows(name) != "" })
		if place := strings.Join(steps[:i+1], "/"); i >= 0 && !told[place] {
			told[place] = true
			warnings = append(warnings, problem.WarningAt(file.Display, 0,
				"Windows cannot hold the name %q, since %s; rename it, so that the zip can be unpacked there", steps[i], whyNotOnWindows(steps[i])))
		}
	}
	return warnings
}

// checkID warns of an id that cannot name an installed file, or a repository.
func checkID(id, path string, manifest mod.Manifest) (warnings []*problem.Problem) {
	if manifest.IDLine > 0 {
		path = manifest.File
	}
	if why := whyNotOnWindows(id); why != "" {
		warnings = append(warnings, problem.WarningAt(path, manifest.IDLine,
			"the id %q cannot be installed on Windows, since %s; choose another", id, why))
	}
	if !registry.ValidName(id) {
		warnings = append(warnings, problem.WarningAt(path, manifest.IDLine,
			"no repository can be named after the id %q, so mods that need it will not find it in a registry; %s", id, registry.NameRule))
	}
	return warnings
}

func checkNames(m *mod.Mod) []*problem.Problem {
	return append(checkID(m.ID, m.Path, m.Manifest), checkFileNames(m.Files())...)
}
