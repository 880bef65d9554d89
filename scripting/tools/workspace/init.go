package workspace

import (
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"

	apidocs "emberbox/api-docs"
)

const editorSettings = `{
  "runtime.version": "LuaJIT",
  "runtime.builtin": {
    "ffi": "disable", "jit": "disable", "jit.profile": "disable", "jit.util": "disable",
    "string.buffer": "disable", "table.clear": "disable", "table.new": "disable"
  },
  "workspace.library": ["types"],
  "workspace.checkThirdParty": false
}
`

const editorExtensions = `{
  "recommendations": ["sumneko.lua"]
}
`

// VS Code wants the type of a debugger that it has. With debugServer it starts none, and speaks to that port instead.
const editorDebugging = `{
  "version": "0.2.0",
  "configurations": [
    { "name": "Attach to Emberbox (--debug 4711)", "type": "node", "request": "attach", "debugServer": 4711 }
  ]
}
`

const editorPreferences = `{
  "debug.allowBreakpointsEverywhere": true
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
		".vscode/launch.json":     []byte(editorDebugging),
		".vscode/settings.json":   []byte(editorPreferences),
		apiTypesFile:              apidocs.Definitions,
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
