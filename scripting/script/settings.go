package script

import (
	"maps"
	"slices"

	"emberbox/engine/core/settings"
	"emberbox/engine/core/suggest"
)

// MaxListedSettings is how many of a mod's settings can be changed in the game. Any others still work.
const MaxListedSettings = 256

// DeclareSetting gives the value that a setting has been given. The script runs again when that changes.
func (s *Script) DeclareSetting(declared *settings.ModSetting) (settings.Value, bool) {
	if _, again := s.settings[declared.Name]; !again && len(s.DeclaredSettings) < MaxListedSettings {
		s.DeclaredSettings = append(s.DeclaredSettings, declared)
	}
	value, given := s.GivenSettings[declared.Name]
	s.settings[declared.Name] = value.Data
	return value, given
}

// SettingsChanged reports whether a setting that the script has read now has another value.
func (s *Script) SettingsChanged() bool {
	for name, value := range s.settings {
		if s.Game.Settings[s.Mod.ID][name].Data != value {
			return true
		}
	}
	return false
}

// warnOfUnknownSettings is for after the top level, which is the only place that declares any.
func (s *Script) warnOfUnknownSettings() {
	for _, name := range slices.Sorted(maps.Keys(s.GivenSettings)) {
		if _, declared := s.settings[name]; !declared {
			given, hint := s.GivenSettings[name], suggest.DidYouMean(name, slices.Collect(maps.Keys(s.settings)))
			s.Warn(given.File, given.Line, "the mod %s has no setting %.64q%s", s.Mod.ID, name, hint)
		}
	}
}
