package ui

import (
	"fmt"
	"slices"
	"testing"

	"emberbox/engine/core/devtools"
	"emberbox/engine/view/ui/widget"
)

func frostSetting(name string, kind devtools.SettingType, value string, choices ...string) devtools.Setting {
	return devtools.Setting{SettingKey: devtools.SettingKey{Mod: "frost", Name: name}, Type: kind, Value: value, Default: value, Choices: choices}
}

func rangedSetting(usual string, low, high float64) devtools.Setting {
	setting := frostSetting("cold", devtools.NumberSetting, usual)
	setting.Min, setting.Max = &low, &high
	return setting
}

func (f *fixture) openModSettings() {
	f.open(&settingsMenu{})
	f.frame(0.01)
	f.click(612, f.menuRow(0)-40)
}

func (f *fixture) tellSettings(failure string, list ...devtools.Setting) {
	f.reply(devtools.Configure, devtools.Reply{Settings: devtools.Settings{List: list, Failure: failure}})
}

func (f *fixture) modRow(n int) float64 { return f.menuRow(n) + modHeadingHeight }

// changed checks all the changes that have been asked for.
func (f *fixture) changed(want ...string) {
	f.t.Helper()
	var got []string
	all, _ := f.requests(devtools.Configure)
	for _, request := range all {
		if c := request.Setting; c != nil && c.Reset {
			got = append(got, "reset "+c.Name)
		} else if c != nil {
			got = append(got, c.Name+"="+c.Value)
		}
	}
	if !slices.Equal(got, want) {
		f.t.Errorf("asked for %q, want %q", got, want)
	}
}

func TestEachControlOfAModsSettingAsksForItsChange(t *testing.T) {
	f := newFixture(t)
	word, long := frostSetting("word", devtools.TextSetting, "brr"), "a choice that is too long for a tab"
	word.Own = true
	f.openModSettings()
	f.tellSettings("", rangedSetting("5", 1, 50), frostSetting("snow", devtools.FlagSetting, "true"),
		frostSetting("mood", devtools.TextSetting, "calm", "calm", "wild"), word, frostSetting("land", devtools.TextSetting, long, long, "tundra or taiga"))

	f.Point(500, f.modRow(0))
	f.KeyDown("mouse_left")
	f.frame(0.01)
	f.Point(544, f.modRow(0)) // the middle
	f.frame(0.01)
	f.changed()
	f.KeyUp("mouse_left")
	f.click(690, f.modRow(1))
	f.click(690, f.modRow(2))
	f.click(690, f.modRow(3))
	f.tap("x", "escape")
	f.click(690, f.modRow(3))
	f.tap("enter")
	f.click(690, f.modRow(3))
	f.tap("y", "enter")
	f.click(410, f.modRow(3))
	f.click(690, f.modRow(4))
	f.click(400, f.menuRow(2))
	f.changed("cold=26", "snow=false", "mood=wild", "word=brry", "reset word", "land=tundra or taiga")
}

func TestARefusedValueShowsWhyAndGivesWayToTheServers(t *testing.T) {
	f, count := newFixture(t), frostSetting("count", devtools.NumberSetting, "5")
	f.openModSettings()
	f.tellSettings("", count)
	f.click(690, f.modRow(0))
	f.tap("x", "enter")
	if f.tellSettings("count must be a number", count); !f.shows(widget.Rose) {
		t.Error("the reason is not shown")
	}
	if f.click(690, f.modRow(0)); f.entry().String() != "5" {
		t.Errorf("the field holds %q", f.entry())
	}
	f.frame(1)
	if f.tellSettings(""); f.Typing() {
		t.Error("a setting that a reload dropped is still being typed")
	}
}

func TestModsSettingsScrollToTheLast(t *testing.T) {
	f := newFixture(t)
	var list []devtools.Setting
	for i := range 30 {
		list = append(list, frostSetting(fmt.Sprint("flag", i), devtools.FlagSetting, "false"))
	}
	f.openModSettings()
	f.tellSettings("", list...)
	f.Point(400, 240)
	for range 30 {
		f.tap("wheel_down")
	}
	f.click(680, f.modRow(8))
	f.changed("flag29=true")
}

func TestAGuestDoesNotAskForModsSettings(t *testing.T) {
	f := newFixture(t)
	f.state.Operator = false
	f.openModSettings()
	if f.frame(1); f.top().(*settingsMenu).tab != modsTab || len(f.asked) > 0 {
		t.Errorf("asked %+v", f.asked)
	}
}

func TestAModsSliderMovesInRoundSteps(t *testing.T) {
	for want, setting := range map[string]devtools.Setting{
		"17": rangedSetting("5", 1, 50), "0.33": rangedSetting("1", 0, 1), "3.3": rangedSetting("0.5", 0, 10),
		"33000": rangedSetting("0", 0, 100000), "0": rangedSetting("0", -1.2, 2.399),
	} {
		if slider, _ := modSliderOf(setting); slider.value(1.0/3) != want {
			t.Errorf("a third of %+v is %s, want %s", slider, slider.value(1.0/3), want)
		}
	}
}
