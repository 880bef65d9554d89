package workspace

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"

	apidocs "emberbox/api-docs"
)

const editorSettings = `{
  "runtime.version": "Lua 5.1",
  "runtime.builtin": { "io": "disable" },
  "workspace.library": ["types"],
  "workspace.checkThirdParty": false
}
`

const editorExtensions = `{
  "recommendations": ["sumneko.lua"]
}
`

// Setup is what Init did.
type Setup struct {
	Written int
	Kept    []string // files that were there already, and differ from what would have been written
}

// Init makes a workspace, or adds what one lacks. It never changes a file that exists.
func Init(dir string, content fs.FS) (setup Setup, err error) {
	files := map[string][]byte{
		".luarc.json":             []byte(editorSettings),
		".vscode/extensions.json": []byte(editorExtensions),
		"types/ember.d.lua":       apidocs.Definitions,
	}
	if err := eachFile(content, func(name string, data []byte) { files[path.Join(ContentDir, name)] = data }); err != nil {
		return setup, err
	}
	if err := os.MkdirAll(filepath.Join(dir, ModsDir), 0o777); err != nil {
		return setup, explain(err)
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		file := filepath.Join(dir, name)
		switch err := create(file, files[name]); {
		case err == nil:
			setup.Written++
		case !errors.Is(err, fs.ErrExist):
			return setup, explain(err)
		default:
			if old, _ := os.ReadFile(file); !bytes.Equal(old, files[name]) {
				setup.Kept = append(setup.Kept, file)
			}
		}
	}
	return setup, nil
}

func eachFile(folder fs.FS, visit func(name string, data []byte)) error {
	return fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(folder, name)
		visit(name, data)
		return err
	})
}

// create fails if the file exists, and leaves no part of one that it cannot finish.
func create(name string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return err
	}
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Close()); err != nil {
		_ = os.Remove(name) // the first error is the one to tell
	}
	return err
}

func explain(err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("%s: cannot be made: %w", failure.Path, failure.Err)
	}
	return err
}
