package mod

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"emberbox/scripting/problem"
)

// The files in which packing records what a zip holds, and who signed that record.
const (
	MetadataName   = "emberbox.json"
	MetadataFormat = 1
	SignatureName  = "emberbox.sig"
)

// Digest names bytes by their hash, as registries do.
func Digest(data []byte) string { return fmt.Sprintf("sha256:%x", sha256.Sum256(data)) }

// CheckDigests names the first file that is not as the metadata states, by name and digest.
func CheckDigests(stated map[string]string, files []*File) error {
	actual := map[string]string{}
	for _, file := range files {
		if file.Name != MetadataName && file.Name != SignatureName {
			actual[file.Name] = Digest(file.Raw)
		}
	}
	names := slices.AppendSeq(slices.Collect(maps.Keys(stated)), maps.Keys(actual))
	slices.Sort(names)
	for _, name := range names {
		if stated[name] == actual[name] {
			continue
		}
		fate := "does not match its digest"
		if stated[name] == "" {
			fate = "was added"
		} else if actual[name] == "" {
			fate = "is missing"
		}
		return fmt.Errorf("the zip was changed after it was packed: %q %s", name, fate)
	}
	return nil
}

// warnIfChanged is for a zip that is not what was packed. Refusing it would stop only those who edit their own, since
// anyone else can delete the metadata too. A folder is never checked: it was unpacked to be edited.
func warnIfChanged(from origin, files []*File) []*problem.Problem {
	i := slices.IndexFunc(files, func(f *File) bool { return f.Name == MetadataName })
	if from.form != zipForm || i < 0 {
		return nil
	}
	var stated struct {
		Format int               `json:"format"`
		Files  map[string]string `json:"files"`
	}
	switch err := json.Unmarshal(files[i].Raw, &stated); {
	case stated.Format > MetadataFormat:
		return nil
	case err != nil || stated.Format != MetadataFormat:
		return []*problem.Problem{problem.WarningAt(files[i].Display, 0, "this is not what 'emberbox pack' writes, so the zip's files cannot be checked")}
	}
	if err := CheckDigests(stated.Files, files); err != nil {
		return []*problem.Problem{problem.WarningAt(from.path, 0, "%v; if you changed it, unpack it or pack it again; if not, get a new copy", err)}
	}
	return nil
}
