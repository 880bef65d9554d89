package workbench_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"emberbox/engine/core/devtools"
	"emberbox/engine/core/settings"
	"emberbox/scripting/runtime/game/gametest"
	"emberbox/tests/filetest"
)

const frostWithSettings = `cold = ember.setting("cold", { default = 2, min = 0, max = 10, description = "How cold." })
word = ember.setting("word", { default = "brr" })
ember.setting("snow", { default = true })
ember.setting("mood", { default = "calm", choices = { "calm", "wild" } })
if cold == 9 then error("too cold") end
if cold ~= 8 then ember.creature("wolf", { health = cold + 1 }) end`

// configured is a bench with the mod frost, run by someone who has a settings file.
type configured struct {
	*bench
	path string
}

func configure(t *testing.T, file string, overrides ...string) configured {
	config, dir := gametest.Config(t), t.TempDir()
	filetest.Write(t, dir, "settings.toml", file)
	config.SettingsPath = filepath.Join(dir, "settings.toml")
	loaded, err := settings.Load(config.SettingsPath, overrides)
	if err != nil {
		t.Fatal(err)
	}
	config.Settings = loaded.Settings
	return configured{openWith(t, config, map[string]string{"frost.lua": frostWithSettings}), config.SettingsPath}
}

func (c configured) holds(want string) {
	c.t.Helper()
	if got, err := os.ReadFile(c.path); string(got) != want {
		c.t.Errorf("the file holds\n%s\nwant\n%s (%v)", got, want, err)
	}
}

func (c configured) reads(global, want string) {
	c.t.Helper()
	if got, err := c.Host.Eval("frost", global); got != want {
		c.t.Errorf("%s is %s, want %s (%v)", global, got, want, err)
	}
}

func frostChange(name, value string) devtools.Request {
	return devtools.Request{Setting: &devtools.SettingChange{SettingKey: devtools.SettingKey{Mod: "frost", Name: name}, Value: value}}
}

func (c configured) change(name, value string) devtools.Settings {
	return c.ask(devtools.Configure, frostChange(name, value)).Settings
}

const ownFile = "version = 1\n# mine\n[mods.frost]\ncold = 3 # brr\n\n[graphics]\nfov = 90\n"

func TestAChangedSettingReloadsItsModAndIsSavedAmongTheComments(t *testing.T) {
	c := configure(t, ownFile)
	if got := c.change("cold", " 4.5"); got.Failure != "" || got.List[0].Value != "4.5" || !got.List[0].Own || got.List[1].Own {
		t.Errorf("the answer is %+v", got)
	}
	c.reads("cold", "4.5")
	c.holds(strings.Replace(ownFile, "cold = 3", "cold = 4.5", 1))

	for _, word := range []string{"007", "true", "", `"a\b" = é # [x]`} {
		c.change("word", word)
		c.reads(fmt.Sprintf("word == %q", word), "true")
		if file, err := settings.Load(c.path, nil); err != nil || file.Settings.Mods["frost"]["word"].Data != word {
			t.Errorf("%q is not read back: %v", word, err)
		}
	}
	c.change("word", "brr")
	c.shows(":unset frost.cold", "Reloaded frost\nfrost.cold = 2")
	c.holds(strings.Replace(ownFile, "cold = 3 ", "", 1))
}

func TestAValueThatIsRefusedOrBreaksAModChangesNothing(t *testing.T) {
	c := configure(t, ownFile)
	c.save(map[string]string{"pups/mod.toml": "[dependencies]\nfrost = \"*\"", "pups/init.lua": `ember.creature("pup", { extends = "frost:wolf" })`})
	running := c.Host.Script("frost")
	for _, bad := range [][3]string{
		{"cold", "11", "at most 10"}, {"cold", "nan", "a number"}, {"cold", "1,5", "decimal point"}, {"cold", "", "a number"},
		{"snow", "1", "true or false"}, {"mood", "wilt", `did you mean "wild"`}, {"word", "a\nb", "one line"},
		{"word", strings.Repeat("x", 4097), "4096 bytes"}, {"clod", "1", `did you mean "frost.cold"`},
		{"cold", "9", "frost fails with that value: too cold (frost.lua:5)"}, {"cold", "8", "pups fails with that value"},
	} {
		c.mentions(c.change(bad[0], bad[1]).Failure, bad[2])
	}
	if c.Host.Script("frost") != running || c.Host.Script("pups") == nil || len(c.Host.Problems()) > 0 {
		t.Errorf("the mods are %+v", c.Host.Mods())
	}
	c.holds(ownFile)
	c.save(map[string]string{"frost.lua": frostWithSettings + " "})
	c.reads("cold", "3")
}

func TestAModThatItsSettingKeepsFromLoadingCanBeMended(t *testing.T) {
	c := configure(t, "[mods.frost]\ncold = 9")
	c.mentions(c.change("word", "x").Failure, "too cold")
	c.change("cold", "1")
	c.reads("cold", "1")
}

func TestAChangeWinsOverSetAndOverAPackWhoseValueIsTheDefault(t *testing.T) {
	c := configure(t, "version = 1\n[mods.frost]\n", "mods.frost.cold=7")
	c.save(map[string]string{"winter/pack.toml": "[mods]\nfrost = \"*\"\n[settings.frost]\ncold = 5"})
	c.mentions(c.enter(":settings frost"), "frost.cold = 7 (default 5)", "How cold.", `frost.word = "brr"`)
	c.mentions(c.enter(":set mods.frost.cold=2"), "frost.cold = 2 (default 5)", "--set")
	c.holds("version = 1\n[mods.frost]\ncold = 2\n")
	c.enter(":unset frost.cold")
	c.reads("cold", "5")
	c.holds("version = 1\n[mods.frost]\n")

	c.save(map[string]string{"winter/pack.toml": "[mods]\nfrost = \"*\"\n[settings.frost]\ncold = 9"})
	c.status("frost", devtools.LastGood, "too cold")
	c.reads("cold", "5")
}

func TestTheConsoleKeepsTheSpacesInASettingsText(t *testing.T) {
	c := configure(t, "")
	for typed, want := range map[string]string{"a  b": "a  b", `= " 7 "`: " 7 ", `""`: "", "1.50": "1.50"} {
		c.enter(":set frost.word " + typed)
		c.reads(fmt.Sprintf("word == %q", want), "true")
	}
	c.shows(":set frost.word", "write :set MOD.NAME VALUE")
}

func TestASettingsFileThatCannotBeReadIsLeftAlone(t *testing.T) {
	c := configure(t, "")
	filetest.Write(t, filepath.Dir(c.path), "settings.toml", "half [typed")
	c.mentions(c.change("cold", "4").Failure, "only until the game is closed", "not valid TOML")
	c.reads("cold", "4")
	c.holds("half [typed")
}

func TestAGuestNeitherSeesNorChangesSettings(t *testing.T) {
	c := configure(t, "[mods.frost]\nmood = 'hunter2'")
	guest := c.join("Bea", false)
	for _, request := range []devtools.Request{{}, frostChange("cold", "4")} {
		if _, err := c.try(guest, devtools.Configure, request); err == nil || !strings.Contains(err.Error(), "only operators") {
			t.Errorf("the guest was answered with %v", err)
		}
	}
	c.reads("cold", "2")
	onJoining := fmt.Sprint(guest.Problems)
	c.change("cold", "9")
	c.Ticks(5)
	if c.mentions(fmt.Sprint(c.operator.Problems), "hunter2"); onJoining != "[]" || len(guest.Problems) > 0 {
		t.Errorf("the guest was told %s, and then %v", onJoining, guest.Problems)
	}
}
