package workbench_test

import (
	"math"
	"strings"
	"testing"

	"emberbox/engine/core/devtools"
)

var busy = map[string]string{
	"caller.lua": `local function again() ember.after(0, again) end
again()
ember.on("tick", function() ember.emit("caller:work") end)`,
	"worker.lua": `hoard = ("x"):rep(3e6)
ember.on("caller:work", function() local text = ("y"):rep(50000) end)`,
}

func TestTheProfilerChargesEachHandlerForItsOwnWork(t *testing.T) {
	b := open(t, busy)
	if b.ask(devtools.Measure, devtools.Request{}).Profile != nil {
		t.Error("there are figures before anything was measured")
	}
	b.Ticks(60)
	p := b.ask(devtools.Measure, devtools.Request{}).Profile
	if len(p.Handlers) != 3 {
		t.Fatalf("the handlers are %+v", p.Handlers)
	}
	for _, cost := range p.Handlers {
		low, high := 0.0, 1000.0
		if strings.HasSuffix(cost.Place, "worker.lua:2") {
			low, high = 50_000, 51_000
		}
		if each := cost.Allocated / cost.Calls; each < low || each > high || math.Abs(cost.Calls/p.Steps-1) > 0.01 || cost.Time <= 0 {
			t.Errorf("in %.0f steps a second: %+v", p.Steps, cost)
		}
	}
	for _, cost := range p.Mods {
		if hoards := cost.Held > 3e6; hoards != (cost.Mod == "worker") {
			t.Errorf("%s holds %d bytes", cost.Mod, cost.Held)
		}
	}
}

func TestTheProfilerStopsWhenNoOneIsLooking(t *testing.T) {
	b := open(t, busy)
	stopped := func() bool { return b.Host.Game.Profile == nil && b.Server.Timed == nil }
	b.ask(devtools.Measure, devtools.Request{})
	if b.enter(":profile 0.5"); stopped() {
		t.Error("it never started")
	}
	b.Ticks(30)
	b.mentions(b.scrollback(), "waits for physics", "2.9 MB  worker", `worker.lua:2  "caller:work" handler`, "caller.lua:1  timer")
	if b.Ticks(180); !stopped() {
		t.Error("it still runs")
	}
}
