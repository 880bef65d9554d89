package host

import (
	"fmt"
	"strings"

	"github.com/Masterminds/semver/v3"
	lua "github.com/yuin/gopher-lua"

	"emberbox/scripting/api"
	"emberbox/scripting/mod"
	"emberbox/scripting/script"
	"emberbox/scripting/vm"
)

// ConsoleID is the mod that console lines run in unless another is named. Its VM is its own, and is never reloaded.
const ConsoleID = "console"

// Eval runs a line of Lua, a statement or an expression, inside a mod, and gives its results as text.
func (h *Host) Eval(modID, line string) (string, error) {
	s := h.Script(modID)
	if s == nil && modID == ConsoleID {
		s = h.consoleScript()
	} else if s == nil {
		return "", fmt.Errorf("no mod %q is running", modID)
	}
	chunk, err := vm.Compile(ConsoleID, []byte("return "+line))
	if err != nil {
		if chunk, err = vm.Compile(ConsoleID, []byte(line)); err != nil {
			return "", err
		}
	}
	results, err := s.Eval(chunk)
	texts := make([]string, len(results))
	for i, result := range results {
		texts[i] = show(result)
	}
	return strings.Join(texts, "\t"), err
}

func show(value lua.LValue) string {
	if ref := script.AsRef(value); ref != nil {
		return ref.Entity().String()
	}
	return vm.ToString(value)
}

func (h *Host) consoleScript() *script.Script {
	if h.console == nil {
		h.console = script.New(h.Game, &mod.Mod{ID: ConsoleID, Path: ConsoleID, Version: semver.New(0, 0, 0, "", "")}, h.library)
		api.Install(h.console)
		h.console.Activate()
	}
	return h.console
}
