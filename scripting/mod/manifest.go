package mod

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"

	"emberbox/scripting/problem"
)

// apiVersion is the newest version of the manifest format and the Lua API that this build understands.
const apiVersion = 1

// Manifest is what mod.toml says. A mod without one has the defaults.
type Manifest struct {
	File        string // for messages; "" when the mod has no manifest
	API         int
	Name        string
	Description string
	Authors     []string
	License     string

	// Each is sorted by id.
	Dependencies         []Relation
	OptionalDependencies []Relation
	Conflicts            []Relation
}

// Relation names another mod and a range of its versions.
type Relation struct {
	ID    string
	Range *semver.Constraints
	Line  int // in the manifest
}

var manifestKeys = []string{
	"id", "version", "api", "name", "description", "authors", "license",
	"dependencies", "optional_dependencies", "conflicts",
}

// declaration is a manifest together with the keys that end up on the Mod itself.
type declaration struct {
	Manifest
	id      string // "" when not given
	idLine  int
	version *semver.Version
}

func defaultDeclaration() declaration {
	return declaration{Manifest: Manifest{API: apiVersion}, version: semver.New(0, 0, 0, "", "")}
}

type manifestReader struct {
	file string
	*document
	problems []*problem.Problem
}

// parseManifest reports every fault at once, and returns whatever was readable.
func parseManifest(file *File) (declaration, []*problem.Problem) {
	d := defaultDeclaration()
	d.File = file.Display
	if len(file.Data) > maxManifestSize {
		return d, []*problem.Problem{problem.At(d.File, 0, "the manifest is larger than the limit of %d KiB", maxManifestSize>>10)}
	}
	doc, fault := parseDocument(file)
	if fault != nil {
		return d, []*problem.Problem{fault}
	}
	r := &manifestReader{file: d.File, document: doc}
	// The other keys of a newer format may mean anything.
	if d.API = r.api(); len(r.problems) > 0 {
		return d, r.problems
	}
	d.id, d.idLine = r.id(), r.line("id")
	d.version = cmp.Or(r.version(), d.version)
	d.Name, d.Description, d.License = r.text("name"), r.text("description"), r.text("license")
	d.Authors = r.authors()
	listed := map[string]string{}
	d.Dependencies = r.relations("dependencies", listed)
	d.OptionalDependencies = r.relations("optional_dependencies", listed)
	// A mod may depend on some versions of another and conflict with a few of them.
	d.Conflicts = r.relations("conflicts", map[string]string{})
	r.warnOfUnknownKeys()
	slices.SortStableFunc(r.problems, func(a, b *problem.Problem) int { return cmp.Compare(a.Line, b.Line) })
	return d, r.problems
}

func (r *manifestReader) fail(line int, format string, args ...any) {
	r.problems = append(r.problems, problem.At(r.file, line, format, args...))
}

func (r *manifestReader) api() int {
	value, given := r.values["api"]
	if !given {
		return apiVersion
	}
	switch number, _ := value.(int64); {
	case number < 1:
		r.fail(r.line("api"), "api must be a whole number without quotes, like api = %d", apiVersion)
	case number > apiVersion:
		r.fail(r.line("api"), "the mod needs api %d, but this Emberbox has api %d; update Emberbox", number, apiVersion)
	default:
		return int(number)
	}
	return apiVersion
}

func (r *manifestReader) text(key string) string {
	value, given := r.values[key]
	text, isText := value.(string)
	if given && !isText {
		r.fail(r.line(key), "%s must be text in quotes, like %s = \"...\"", key, key)
	}
	return text
}

func (r *manifestReader) id() string {
	id := r.text("id")
	if _, given := r.values["id"].(string); given && !r.checkID(id, r.line("id")) {
		return ""
	}
	return id
}

func (r *manifestReader) checkID(id string, line int) bool {
	if validID(id) {
		return true
	}
	hint := ""
	if near := deriveID(id); near != "" {
		hint = fmt.Sprintf("; did you mean %q?", near)
	}
	r.fail(line, "%q is not an id: %s%s", id, idRule, hint)
	return false
}

func (r *manifestReader) version() *semver.Version {
	value, given := r.values["version"]
	if !given {
		return nil
	}
	text, _ := value.(string)
	version, err := semver.NewVersion(strings.TrimSpace(text))
	if err != nil {
		r.fail(r.line("version"), `version must be up to three numbers in quotes, like version = "1.2.0"`)
		return nil
	}
	return version
}

func (r *manifestReader) authors() []string {
	value, given := r.values["authors"]
	if !given {
		return nil
	}
	items, isList := value.([]any)
	if !isList {
		items = []any{value}
	}
	var authors []string
	for _, item := range items {
		author, isText := item.(string)
		if !isText {
			r.fail(r.line("authors"), `authors must be names in quotes, like authors = ["Ada", "Lin"]`)
			return nil
		}
		authors = append(authors, author)
	}
	return authors
}

// relations reads one table of id = range. listed maps the ids that may not appear again to their table.
func (r *manifestReader) relations(key string, listed map[string]string) []Relation {
	value, given := r.values[key]
	table, isTable := value.(map[string]any)
	if given && !isTable {
		r.fail(r.line(key), `%s must be a table: a line [%s], then lines like magic = "^2.1"`, key, key)
	}
	var relations []Relation
	for _, id := range slices.Sorted(maps.Keys(table)) {
		line := r.line(key, id)
		if !r.checkID(id, line) {
			continue
		}
		if other, twice := listed[id]; twice {
			r.fail(line, "%q is in both [%s] and [%s]; keep one", id, other, key)
			continue
		}
		listed[id] = key
		versions := parseRange(table[id])
		if versions == nil {
			r.fail(line, `%s needs a version range in quotes, like "^2.1", or "*" for any%s`, id, misplacedKeyHint(id))
			continue
		}
		relations = append(relations, Relation{ID: id, Range: versions, Line: line})
	}
	return relations
}

func parseRange(value any) *semver.Constraints {
	text, isText := value.(string)
	versions, err := semver.NewConstraint(cmp.Or(strings.TrimSpace(text), "*"))
	if !isText || err != nil {
		return nil
	}
	// The player chose what is installed, so a beta that lies in the range counts.
	versions.IncludePrerelease = true
	return versions
}

// misplacedKeyHint explains a line that was added at the end of the file, and so landed in the last table.
func misplacedKeyHint(id string) string {
	if !slices.Contains(manifestKeys, id) {
		return ""
	}
	return fmt.Sprintf("; if this is the mod's own %s, move the line above the first [table]", id)
}

func (r *manifestReader) warnOfUnknownKeys() {
	for _, key := range slices.Sorted(maps.Keys(r.values)) {
		if slices.Contains(manifestKeys, key) {
			continue
		}
		hint := problem.DidYouMean(key, manifestKeys)
		switch strings.ToLower(key) {
		case "depends", "deps", "requires":
			hint = `; did you mean "dependencies"?`
		case "optional", "optional_depends":
			hint = `; did you mean "optional_dependencies"?`
		case "title":
			hint = `; did you mean "name"?`
		}
		r.problems = append(r.problems, warningAt(r.file, r.line(key), "unknown key %q is ignored%s", key, hint))
	}
}
