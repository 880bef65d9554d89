package game

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"emberbox/engine/core/devtools"
	"emberbox/engine/core/settings"
	"emberbox/engine/core/suggest"
	"emberbox/scripting/problem"
	"emberbox/scripting/runtime/timeline"
)

// Settings implements workbench.Game.
func (g *Game) Settings() (all []devtools.Setting) {
	for _, m := range g.Host.Mods() {
		s := g.Host.Configurable(m.ID)
		if s == nil {
			continue
		}
		for _, declared := range s.DeclaredSettings {
			_, own := g.ownSettings[m.ID][declared.Name]
			atLaunch, given := g.config.Settings.Mods[m.ID][declared.Name]
			all = append(all, devtools.Setting{
				SettingKey: devtools.SettingKey{Mod: m.ID, Name: declared.Name}, ModName: cmp.Or(s.Mod.Manifest.Name, m.ID),
				Doc: declared.Doc, Type: settingType(declared), Min: declared.Min, Max: declared.Max, Choices: declared.Choices,
				Value:   settings.Format(valueAmong(s.GivenSettings, declared)),
				Default: settings.Format(valueAmong(g.set.Settings[m.ID], declared)),
				Own:     own, Overridden: given && atLaunch.File == "",
			})
		}
	}
	return all
}

func settingType(declared *settings.ModSetting) devtools.SettingType {
	switch declared.Default.(type) {
	case bool:
		return devtools.FlagSetting
	case float64:
		return devtools.NumberSetting
	}
	return devtools.TextSetting
}

// valueAmong is what a mod would read if it were given some values.
func valueAmong(values map[string]settings.Value, declared *settings.ModSetting) any {
	if given, is := values[declared.Name]; is && declared.Refusal(declared.Read(given)) == "" {
		return declared.Read(given)
	}
	return declared.Default
}

// ChangeSetting implements workbench.Game.
func (g *Game) ChangeSetting(change devtools.SettingChange) error {
	switch {
	case g.config.replay != nil:
		return timeline.ErrReadOnly
	case g.Timeline.Mode() == devtools.Past: // where a reload waits, and so cannot be tried
		return errors.New("the past is being shown; play on, and then change it")
	}
	declared, err := g.findSetting(change.SettingKey)
	if err != nil {
		return err
	}
	var value settings.Value // with no Data, it leaves the setting to the pack or the mod
	if !change.Reset {
		if value, err = declared.Parse(change.Value); err != nil {
			return fmt.Errorf("%s.%w", change.Mod, err)
		}
	}
	if value.Data == valueAmong(g.set.Settings[change.Mod], declared) {
		value = settings.Value{}
	}
	if err := g.applySetting(change.SettingKey, value); err != nil || g.config.SettingsPath == "" {
		return err
	}
	if err := settings.SaveMod(g.config.SettingsPath, change.Mod, change.Name, value.Data); err != nil {
		return fmt.Errorf("changed only until the game is closed: %w", err)
	}
	return nil
}

func (g *Game) findSetting(key devtools.SettingKey) (*settings.ModSetting, error) {
	if s := g.Host.Configurable(key.Mod); s != nil {
		if i := slices.IndexFunc(s.DeclaredSettings, func(d *settings.ModSetting) bool { return d.Name == key.Name }); i >= 0 {
			return s.DeclaredSettings[i], nil
		}
	}
	var keys []string
	for _, setting := range g.Settings() {
		keys = append(keys, setting.String())
	}
	return nil, fmt.Errorf("no running mod has the setting %.80q%s", key, suggest.DidYouMean(key.String(), keys))
}

// applySetting reloads the mod with a value, and takes the value back if that fails.
func (g *Game) applySetting(key devtools.SettingKey, value settings.Value) error {
	before, wasRunning := g.ownSettings, g.Host.Script(key.Mod) != nil
	g.ownSettings = before.With(map[string]map[string]settings.Value{key.Mod: {key.Name: value}})
	if value.Data == nil {
		delete(g.ownSettings[key.Mod], key.Name)
	}
	outcome := g.offer(nil)
	// A mod that is out for two bad values must be able to lose them one at a time.
	if fault := g.Host.SettingsFault(key.Mod); fault != nil && (wasRunning || value.Data != nil) {
		g.ownSettings = before
		g.offer(nil)
		return fmt.Errorf("not changed, because %s fails with that value: %s", cmp.Or(fault.Mod, key.Mod), briefly(fault))
	}
	g.note(outcome.String()) // a toast would cover the menu
	return nil
}

// briefly leaves out the folders, which could fill the two lines that the menu has.
func briefly(p *problem.Problem) string {
	if p.Line == 0 {
		return p.Message
	}
	return fmt.Sprintf("%s (%s:%d)", p.Message, filepath.Base(p.File), p.Line)
}
