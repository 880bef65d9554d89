package workspace

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

const (
	apiTypesFile = "types/ember.d.lua"
	kindTypesDir = "types/kinds"
)

// WriteKindTypes keeps an editor's file about a mod's kinds up to date, or removes it for "". It does nothing unless the
// mods folder is that of a workspace.
func WriteKindTypes(modsDir, modID, text string) error {
	root := filepath.Join(modsDir, "..")
	if _, err := os.Stat(filepath.Join(root, apiTypesFile)); err != nil {
		return nil
	}
	file := filepath.Join(root, kindTypesDir, modID+".d.lua")
	if old, _ := os.ReadFile(file); string(old) == text {
		return nil
	}
	if err := os.Remove(file); err != nil && !errors.Is(err, fs.ErrNotExist) || text == "" {
		return explain(err)
	}
	return explain(create(file, []byte(text)))
}
