package cli

import (
	"os"
	"path/filepath"

	"emberbox/scripting/tools/workspace"
)

// warnOfUnusedMods is for a player who unpacked a release in one folder and starts it from another.
func warnOfUnusedMods() {
	program, err := os.Executable()
	if err != nil || exists(workspace.ModsDir) {
		return
	}
	if beside := filepath.Join(filepath.Dir(program), workspace.ModsDir); exists(beside) {
		warn(beside, "not loaded, since mods come from the folder you start in; start beside it, or name it with --mods")
	}
}
