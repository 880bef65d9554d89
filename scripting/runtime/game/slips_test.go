package game_test

import (
	"testing"

	"emberbox/engine/core/settings"
)

func TestASettingThatTheModDoesNotDeclareIsWarnedOf(t *testing.T) {
	b := prepare(t, files{"m.lua": `print(ember.setting("fuel", { default = 3 }))`})
	file, err := settings.Load("", []string{"mods.m.fule=7"})
	must(t, err)
	b.config.Settings = file.Settings
	b.open().prints("3")
	b.complains(`warning: the mod m has no setting "fule"; did you mean "fuel"?`)
}

func TestAYIsNeverTakenForAZ(t *testing.T) {
	for name, call := range map[string]string{"walk": "e:walk(e:aim())", "ember.ground_height": "ember.ground_height(e:position())"} {
		b := play(t, files{"m.lua": `ember.on("start", function() local e = ember.spawn("base:dummy", 1, 0, 2) ` + call + ` end)`})
		b.complains("m.lua:1: " + name + ": takes two numbers, for x and z")
	}
}

func TestAnUnknownHookIsAnsweredWithTheRealOnes(t *testing.T) {
	for source, want := range map[string]string{
		`ember.command("c", { run = function() end })`:    `unknown field "run"; did you mean "on_run"?`,
		`ember.status("s", { on_tick = function() end })`: `unknown field "on_tick"; its hooks are on_apply, on_pulse, on_expire`,
	} {
		play(t, files{"m.lua": source}).complains(want)
	}
}
