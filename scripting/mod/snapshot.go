package mod

import (
	"bytes"
	"crypto/sha256"
	"path"
	"slices"
	"strings"

	"emberbox/engine/core/textfile"
	"emberbox/scripting/problem"
)

// form is how a mod is stored. Between equal versions of a mod, the lower form wins.
type form int

const (
	folderForm form = iota
	scriptForm
	zipForm
	packFileForm // a pack.toml by itself
)

// origin is where a mod's files came from.
type origin struct {
	path   string // as the user would type it
	name   string // of the folder, or of the file without its extension
	form   form
	isBase bool
	inPack bool
}

// defaultID is "" when the name gives none.
func (o origin) defaultID() string {
	if o.isBase {
		return BaseID
	}
	return deriveID(o.name)
}

// NewFile makes a file from its bytes as they are stored.
func NewFile(name, display string, raw []byte) *File {
	data := raw
	if hasSuffix(name, ".lua", ".toml") {
		data = textfile.Decode(data)
		// Like Lua itself, take any first line that starts with # for a shebang. In TOML it is a comment anyway.
		if bytes.HasPrefix(data, []byte("#")) {
			line, _, _ := bytes.Cut(data, []byte("\n"))
			data = data[len(line):]
		}
	}
	return &File{Name: name, Display: display, Data: data, Raw: raw, Hash: sha256.Sum256(data)}
}

// snapshot makes a mod of the files found at an origin. The mod is nil when one of the problems is an error.
func snapshot(from origin, files []*File) (*Mod, []*problem.Problem) {
	files = slices.SortedFunc(slices.Values(files), func(a, b *File) int { return strings.Compare(a.Name, b.Name) })
	files, entry, fault := findEntry(from, files)
	if fault != nil {
		return nil, []*problem.Problem{fault}
	}
	m := &Mod{Path: from.path, Entry: entry.Name, Hash: hashFiles(slices.DeleteFunc(slices.Clone(files), isTranslation)), files: files}
	problems := m.index()
	declared, found := m.declaration()
	problems = append(problems, found...)
	m.Manifest, m.Version = declared.Manifest, declared.version
	problems = append(problems, m.identify(from, declared)...)
	problems = append(problems, m.readCatalogs()...)
	for _, p := range problems {
		p.Mod = m.ID
	}
	if problem.AnyError(problems) {
		return nil, problems
	}
	return m, problems
}

func (m *Mod) declaration() (declaration, []*problem.Problem) {
	if file, err := m.File(manifestName); err == nil {
		return parseManifest(file)
	}
	return defaultDeclaration(), nil
}

func hashFiles(files []*File) [32]byte {
	hash := sha256.New()
	for _, file := range files {
		name := sha256.Sum256([]byte(file.Name))
		hash.Write(name[:])
		hash.Write(file.Hash[:])
	}
	return [32]byte(hash.Sum(nil))
}

// index fills the table of folded names, and warns about names that work only because of it.
func (m *Mod) index() (warnings []*problem.Problem) {
	m.folded = make(map[string]*File, len(m.files))
	for _, file := range m.files {
		folded := foldName(file.Name)
		if twin := m.folded[folded]; twin != nil {
			warnings = append(warnings, problem.WarningAt(file.Display, 0,
				"Windows and macOS cannot tell this name from %q; rename one of them", twin.Name))
			continue
		}
		m.folded[folded] = file
		switch {
		case (folded == entryName || folded == manifestName) && file.Name != folded:
			warnings = append(warnings, problem.WarningAt(file.Display, 0, "the usual spelling is %s, in lower case", folded))
		case folded == manifestName+".txt", isDisguisedScript(folded):
			warnings = append(warnings, problem.WarningAt(file.Display, 0, "the file is not used; %s", renameAdvice(file.Name)))
		}
	}
	return warnings
}

func renameAdvice(name string) string {
	return "save it as plain text named " + withoutExtension(path.Base(name)) +
		" (your file manager may hide the " + path.Ext(name) + ")"
}

// identify settles the mod's id, which stays "" when it has none that it may use.
func (m *Mod) identify(from origin, declared declaration) []*problem.Problem {
	if from.isBase {
		m.ID = BaseID
		return checkBase(declared)
	}
	id, file := declared.id, declared.File
	if id == "" {
		id, file = from.defaultID(), from.path
	}
	switch id {
	case "":
		return []*problem.Problem{problem.At(file, 0,
			"no id can be made from this name (%s); rename it, or set id in %s", idRule, manifestName)}
	case BaseID:
		return []*problem.Problem{problem.At(file, declared.IDLine,
			"the id %q belongs to the base game; choose another, or replace the base game with --content", BaseID)}
	}
	m.ID = id
	if declared.id == "" && id != strings.ToLower(from.name) {
		return []*problem.Problem{problem.WarningAt(file, 0,
			"%q is not an id, so the mod loads as %q; rename it, or set id in %s", from.name, id, manifestName)}
	}
	return nil
}

func checkBase(declared declaration) (problems []*problem.Problem) {
	if declared.id != "" && declared.id != BaseID {
		problems = append(problems, problem.WarningAt(declared.File, declared.IDLine,
			"the base game's id is always %q; %q is ignored", BaseID, declared.id))
	}
	for _, other := range slices.Concat(declared.Dependencies, declared.OptionalDependencies, declared.Conflicts) {
		problems = append(problems, problem.At(declared.File, other.Line,
			"the base game always loads first, so it cannot depend on or conflict with %q", other.ID))
	}
	return problems
}
