package mod

import (
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

const (
	entryName    = "init.lua"
	manifestName = "mod.toml"
	idRule       = "an id is 1 to 64 of a-z, 0-9, _ and -"
)

var (
	// 4913 is the file with which vim probes a folder.
	litterNames    = []string{"__macosx", "thumbs.db", "ehthumbs.db", "desktop.ini", "icon\r", "4913", "cvs", "_darcs"}
	litterPrefixes = []string{".", "~$"}
	litterSuffixes = []string{
		"~", ".swp", ".swo", ".swx", ".tmp", ".bak", ".orig", ".rej", ".kate-swp", ".crswap",
		"___jb_tmp___", "___jb_old___", ".part", ".crdownload", ".download", ":zone.identifier",
	}

	// What browsers, file managers and release pages add to a name.
	copySuffix    = regexp.MustCompile(`(\s*\(\d+\)|\s+(- )?copy( \d+)?|\s*\(copy\))+$`)
	versionSuffix = regexp.MustCompile(`[-_ ]v?\d+(\.\d+)+([-+].*)?$`)
	notInID       = regexp.MustCompile(`[^a-z0-9_-]+`)
)

// isLitter reports whether a file or folder is hidden, or left behind by an editor, a browser or the system.
func isLitter(base string) bool {
	base = strings.ToLower(base)
	return slices.Contains(litterNames, base) ||
		strings.HasPrefix(base, "#") && strings.HasSuffix(base, "#") ||
		slices.ContainsFunc(litterPrefixes, func(prefix string) bool { return strings.HasPrefix(base, prefix) }) ||
		hasSuffix(base, litterSuffixes...)
}

func hasLitter(name string) bool { return slices.ContainsFunc(strings.Split(name, "/"), isLitter) }

// hasSuffix ignores the case of name.
func hasSuffix(name string, suffixes ...string) bool {
	name = strings.ToLower(name)
	return slices.ContainsFunc(suffixes, func(suffix string) bool { return strings.HasSuffix(name, suffix) })
}

// isDisguisedScript spots the extension that Notepad, TextEdit and Word add when they save a script.
func isDisguisedScript(name string) bool {
	return hasSuffix(name, ".lua.txt", ".lua.rtf", ".lua.doc", ".lua.docx")
}

func isOtherArchive(name string) bool {
	return hasSuffix(name, ".rar", ".7z", ".tar", ".tgz", ".tar.gz", ".tar.xz", ".tar.bz2", ".tar.zst")
}

// looksLikeMod reports whether a plain file in the mods folder is a mod, or was meant as one.
func looksLikeMod(base string) bool {
	return hasSuffix(base, ".lua", ".zip", PackSuffix) || isDisguisedScript(base) || isOtherArchive(base) ||
		strings.EqualFold(base, manifestName)
}

func withoutExtension(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }

// ValidID reports whether id is spelled as the id of a mod must be.
func ValidID(id string) bool { return id != "" && len(id) <= maxIDLength && !notInID.MatchString(id) }

// deriveID makes an id from a file's or folder's name, or returns "" when none can be made.
// Copies and releases of one mod get the same id, so that they are seen as duplicates.
func deriveID(name string) string {
	id := strings.ToLower(name)
	if ValidID(id) {
		return id
	}
	id = versionSuffix.ReplaceAllString(copySuffix.ReplaceAllString(id, ""), "")
	id = strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) || r == '\'' || r == '’' {
			return -1
		}
		return r
	}, norm.NFKD.String(id))
	id = strings.Trim(notInID.ReplaceAllString(id, "_"), "_-")
	return id[:min(len(id), maxIDLength)]
}

func sortedKeys[V any](byName map[string]V) []string { return slices.Sorted(maps.Keys(byName)) }
