package host

import (
	"slices"

	"emberbox/scripting/problem"
	"emberbox/scripting/script"
)

// Configurable gives the script whose settings stand for a mod's, or nil. For a mod that is not running, that is the top
// level that failed, since one of its settings may be why.
func (h *Host) Configurable(id string) *script.Script {
	if s := h.Script(id); s != nil || h.disabled[id] {
		return s
	}
	return h.failures[id].script
}

// SettingsFault gives the error for which the last Load kept a mod from the settings that it offered, or nil.
func (h *Host) SettingsFault(id string) *problem.Problem {
	if h.Script(id) != nil {
		return h.settingsFaults[id]
	}
	if i := slices.IndexFunc(h.loadProblems, func(p *problem.Problem) bool { return !p.Warning && p.Mod == id }); i >= 0 {
		return h.loadProblems[i]
	}
	return nil
}
