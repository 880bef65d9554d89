package workbench_test

import (
	"strings"
	"testing"

	"emberbox/engine/core/devtools"
)

func (b *bench) status(id string, want devtools.Status, reason string) {
	b.t.Helper()
	for _, m := range b.ask(devtools.ListMods, devtools.Request{}).Mods {
		if m.ID == id && m.Status == want && strings.Contains(m.Reason, reason) {
			return
		}
	}
	b.t.Errorf("%s is not %q for %q in %+v", id, want, reason, b.Host.Mods())
}

func TestTheModListAndTheErrorsSayHowEachModIsDoing(t *testing.T) {
	b := open(t, map[string]string{
		"fine/mod.toml": `version = "1.2.0"`, "fine/init.lua": "", "edited.lua": "", "broken.lua": "\nerror('at once')",
		"flaky.lua": "ember.on('tick', function() error('later') end)", "torn/mod.toml": "", "torn/init.lua": "",
		"needy/mod.toml": "[dependencies]\nabsent = \"*\"", "needy/init.lua": "",
	})
	b.save(map[string]string{"edited.lua": "x = = 1", "torn/mod.toml": "version ="})
	b.status("base", devtools.Running, "")
	b.status("broken", devtools.Failed, "broken.lua:2: at once")
	b.status("edited", devtools.LastGood, "edited.lua:1:")
	b.status("torn", devtools.LastGood, "mod.toml:1:")
	b.status("flaky", devtools.HandlersOff, "flaky.lua:1: later")
	b.status("needy", devtools.Waiting, "needs absent")
	b.mentions(b.enter(":mods"), "1.2.0      running\n")

	var advice string
	for _, p := range b.operator.Problems {
		advice += p.Place + " " + p.Advice + "\n"
	}
	b.mentions(advice, "broken.lua:2 This mod is not running", "edited.lua:1 The last good version", "flaky.lua:1 The rest of the mod")

	b.enter(":disable broken", ":disable edited", ":disable torn", ":disable flaky", ":disable needy")
	if b.Ticks(5); len(b.operator.Problems) > 0 {
		t.Errorf("disabled mods still show %+v", b.operator.Problems)
	}
}

func TestAModThatKeepsHoldingUpTheGameIsListedAsStopped(t *testing.T) {
	b := open(t, map[string]string{"hog.lua": "for _ = 1, 20 do ember.on('tick', function() while true do end end) end"})
	b.Ticks(5)
	b.status("hog", devtools.Stopped, "hog.lua:1")
}

func TestDisablingAModKeepsItsThingsAndStateAndMakesDependantsWait(t *testing.T) {
	b := open(t, pack)
	b.enter(":mod frost", `ember.state.moon = "full" ember.spawn("wolf", 0, 0, 5).data.name = "Grey"`)
	b.aim()
	wolf := b.World.Entity(b.target.Entity)
	b.mentions(b.enter(":disable frost"), "Disabled frost")
	b.save(map[string]string{"other.lua": ""})
	b.status("frost", devtools.Disabled, "")
	b.status("tweak", devtools.Waiting, "needs frost")
	if wolf.Gone || wolf.Creature() != nil || b.Host.Failed() {
		t.Errorf("the wolf is %+v, and the problems are %v", wolf, b.Host.Problems())
	}
	b.enter(":enable frost")
	b.status("tweak", devtools.Running, "")
	b.shows("ember.state.moon, it.data.name, it:health()", "full\tGrey\t80")
}
