package workspace

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/robustio"

	"emberbox/engine/core/suggest"
	"emberbox/scripting/mod"
)

// Each template is a whole mod, in which NAME stands for its id.
//
//go:embed templates
var templates embed.FS

// Templates lists the mods that New can start from. The first is the usual one.
var Templates = []string{"weapon", "creature", "furniture", "emitter"}

const manifest = `id = "NAME"
version = "0.1.0"
api = 1
description = "A new %s."
`

// ChoiceError is a name or a template that can never be used.
type ChoiceError struct{ error }

var (
	validName = regexp.MustCompile(`^[a-z0-9_][a-z0-9_-]{0,63}$`)
	notInName = regexp.MustCompile(`[^a-z0-9_]+`)
	// Windows cannot make a folder of a device's name, and "air" is no mod's to define.
	reservedName = regexp.MustCompile(`^(` + mod.BaseID + `|air|4913|__macosx|con|prn|aux|nul|(com|lpt)\d)$`)
)

func checkChoices(name, template string) error {
	switch plain := strings.Trim(notInName.ReplaceAllString(strings.ToLower(name), "_"), "_"); {
	case !slices.Contains(Templates, template):
		return fmt.Errorf("there is no template %.40q among %s%s", template, strings.Join(Templates, ", "), suggest.DidYouMean(template, Templates))
	case reservedName.MatchString(name):
		return fmt.Errorf("the name %q is reserved; choose another", name)
	case validName.MatchString(name):
		return nil
	case validName.MatchString(plain) && !reservedName.MatchString(plain):
		return fmt.Errorf("%.80q cannot be a mod's name, which is 1 to 64 of a-z, 0-9, _ and -; did you mean %q?", name, plain)
	}
	return fmt.Errorf("%.80q cannot be a mod's name, which is 1 to 64 of a-z, 0-9, _ and -", name)
}

// New starts a mod in a mods folder, and gives its path.
func New(modsDir, name, template string) (string, error) {
	if err := checkChoices(name, template); err != nil {
		return "", ChoiceError{err}
	}
	dir := filepath.Join(modsDir, name)
	if err := checkFree(dir, name); err != nil {
		return "", err
	}
	if err := os.MkdirAll(modsDir, 0o777); err != nil {
		return "", explain(err)
	}
	// A running game passes over a hidden folder, so it never sees half of the mod.
	draft, err := os.MkdirTemp(modsDir, ".new-")
	if err != nil {
		return "", explain(err)
	}
	defer os.RemoveAll(draft)
	var failures []error
	write := func(file string, data []byte) {
		failures = append(failures, create(filepath.Join(draft, name, file), []byte(strings.ReplaceAll(string(data), "NAME", name))))
	}
	write("mod.toml", fmt.Appendf(nil, manifest, template))
	source, err := fs.Sub(templates, "templates/"+template)
	if err == nil {
		err = eachFile(source, write)
	}
	if err := errors.Join(append(failures, err)...); err != nil {
		return "", explain(err)
	}
	return dir, robustio.Rename(filepath.Join(draft, name), dir)
}

func checkFree(dir, name string) error {
	if _, err := os.Lstat(dir); err == nil {
		return fmt.Errorf("%s: it exists already; choose another name", dir)
	}
	others := mod.NewScanner(mod.Sources{ModsDir: filepath.Dir(dir)}).Scan()
	if other := find(others.Mods, name); other != nil {
		return fmt.Errorf("%s: it has the id %q already; choose another name", other.Path, name)
	} else if slices.Contains(others.Broken, name) {
		return fmt.Errorf("%s: a mod there that does not load has the id %q already; choose another name", filepath.Dir(dir), name)
	}
	return nil
}
