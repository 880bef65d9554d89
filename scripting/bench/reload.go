package bench

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"time"

	"emberbox/engine/core/defs"
	"emberbox/engine/world/combat"
	"emberbox/scripting/runtime/game"
)

const (
	timedSaves   = 40
	soakReloads  = 1000
	savePatience = 10 * time.Second
)

func sampleMod(health int) string {
	return fmt.Sprintf(`ember.emitter("dust", { rate = 50, color = { "#ffffff", "#88ccff" } })
ember.weapon("club", { extends = "base:sword", on_hit = function(_, target) ember.burst("dust", 9, target:position()) end })
ember.creature("imp", { health = %d, weapon = "club", on_tick = function(self, dt) self.data.age = (self.data.age or 0) + dt end })
ember.on("start", function() ember.spawn("imp", math.random(-60, 60), 0, math.random(-60, 60)) end)
ember.on("tick", function() ember.state.ticks = (ember.state.ticks or 0) + 1 end)
ember.every(1, function() end)`, health)
}

// Reload times a save among count other mods: from the write of the file, through the watcher, until a player's
// client has the new definition. It then reloads a thousand times to see whether anything is left behind.
func Reload(config game.Config, count int) (_ string, err error) {
	l, err := newFixture(config)
	if err != nil {
		return "", err
	}
	defer func() { err = errors.Join(err, l.close()) }()
	l.config.Stderr = io.Discard
	for i := range count + 1 {
		if err := l.write(fmt.Sprintf("mod%d/init.lua", i), sampleMod(1)); err != nil {
			return "", err
		}
	}
	l.open()
	delays, err := l.timeSaves()
	if err != nil {
		return "", err
	}
	var heap [2]float64
	var goroutines [2]int
	for i, reloads := range []int{10, soakReloads} {
		for n := range reloads {
			if err := l.write("mod0/init.lua", sampleMod(1000+n)); err != nil {
				return "", err
			}
			if len(l.Rescan().Reloaded) != 1 {
				return "", errors.New("an edit did not reload exactly one mod")
			}
			l.Server.Tick()
		}
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		heap[i], goroutines[i] = float64(stats.HeapAlloc)/(1<<20), runtime.NumGoroutine()
	}
	return fmt.Sprintf("count=%d ms=%.0f worst_ms=%.0f reloads=%d heap_mb_before=%.1f heap_mb_after=%.1f goroutines_before=%d goroutines_after=%d",
		count, percentile(delays, 0.5), percentile(delays, 1), soakReloads, heap[0], heap[1], goroutines[0], goroutines[1]), nil
}

func (l *fixture) timeSaves() (delays []float64, err error) {
	player := l.Join("Bench")
	ctx, stop := context.WithCancel(context.Background())
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		l.Run(ctx)
	}()
	defer func() {
		stop()
		<-stopped
	}()
	await := func(health int) error {
		for deadline := time.Now().Add(savePatience); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
			if err := player.Update(0, func() combat.Controls { return combat.Controls{} }); err != nil {
				return err
			}
			if imp := defs.ID("mod0:imp"); player.Ready() && player.Registry.Creature(imp) != nil && player.Registry.Creature(imp).Health == float64(health) {
				return nil
			}
		}
		return errors.New("a save did not show")
	}
	for health := 1; health <= timedSaves && err == nil; health++ {
		if err = await(health); err == nil {
			time.Sleep(time.Duration(150+7*health) * time.Millisecond) // so that saves fall at all moments of a tick
			began := time.Now()
			err = errors.Join(l.write("mod0/init.lua", sampleMod(health+1)), await(health+1))
			delays = append(delays, milliseconds(time.Since(began)))
		}
	}
	return delays, err
}
