// Package netbench measures a server under many players.
package netbench

import (
	"cmp"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"emberbox/engine/net/online"
	"emberbox/engine/net/protocol"
	"emberbox/scripting/runtime/game"
)

const (
	modID        = "brawl"
	usualCount   = 64
	measured     = 10 * time.Second
	reloadEvery  = 2 * time.Second
	pollInterval = 20 * time.Millisecond
	loopback     = "127.0.0.1:"
)

//go:embed brawl.lua
var brawl string

// Players has count bots (64 for 0) move and fight among 500 creatures for ten seconds, over QUIC on loopback, while
// a mod reloads. It takes the base game and the settings from config. The bots are a second copy of the program.
func Players(config game.Config, count int) (string, error) {
	if port := os.Getenv(portVariable); port != "" {
		return "", playBots(port, os.Getenv(dirVariable), count)
	}
	return players(config, cmp.Or(count, usualCount), func(_ *run, passed time.Duration) bool { return passed >= measured })
}

// ending says when enough has been measured.
type ending func(r *run, passed time.Duration) bool

type run struct {
	dir     string
	game    *game.Game
	count   int
	bots    *botProcess
	playing sync.WaitGroup
}

func players(config game.Config, count int, done ending) (string, error) {
	if count < 1 || count > protocol.MaxPlayers {
		return "", fmt.Errorf("the count of players must be from 1 to %d", protocol.MaxPlayers)
	}
	dir, err := os.MkdirTemp("", "emberbox-bench-")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(dir)
	r := &run{dir: dir, count: count}
	if err := errors.Join(os.Mkdir(r.modsDir(), 0o700), r.writeMod(0)); err != nil {
		return "", err
	}
	var problems strings.Builder
	config.Sources.ModsDir, config.Mods, config.Flat, config.Store = r.modsDir(), nil, true, nil
	config.Stdout, config.Stderr = io.Discard, &problems
	r.game = game.Open(config)
	r.game.Start()
	line, err := r.serve(done)
	if r.game.Host.Failed() {
		err = errors.New(strings.TrimSpace(problems.String()))
	}
	return line, errors.Join(err, r.game.Close())
}

func (r *run) modsDir() string { return filepath.Join(r.dir, "mods") }

func (r *run) writeMod(version int) error {
	source := fmt.Sprintf("%s\nember.patch(\"red\", { health = %d })\n", brawl, 100+version)
	return os.WriteFile(filepath.Join(r.modsDir(), modID+".lua"), []byte(source), 0o600)
}

func (r *run) serve(done ending) (string, error) {
	host, err := online.Open(r.game.Server, online.HostConfig{Listen: loopback + "0", MaxPlayers: r.count})
	if err != nil {
		return "", err
	}
	defer host.Close()
	ctx, stop := context.WithCancelCause(context.Background())
	defer r.playing.Wait()
	defer stop(nil)
	r.playing.Go(func() { r.game.Run(ctx) })
	if r.bots, err = startBots(strings.TrimPrefix(host.Address(), loopback), r.dir, r.count, stop); err != nil {
		return "", err
	}
	defer r.bots.stop()
	for ; r.bots.latest.Load() == nil; time.Sleep(pollInterval) {
		if ctx.Err() != nil {
			return "", context.Cause(ctx)
		}
	}
	return r.measure(ctx, done)
}

// onTick runs a function between two ticks and waits for it.
func (r *run) onTick(ctx context.Context, work func()) {
	done := make(chan struct{})
	r.game.Server.Post(func() {
		work()
		close(done)
	})
	select {
	case <-done:
	case <-ctx.Done():
	}
}

func (r *run) measure(ctx context.Context, done ending) (string, error) {
	var ticks []time.Duration
	r.onTick(ctx, func() { r.game.Server.Timed = func(took time.Duration) { ticks = append(ticks, took) } })
	began, bytes := time.Now(), r.bots.latest.Load().bytes
	for version := 0; !done(r, time.Since(began)) && ctx.Err() == nil; time.Sleep(pollInterval) {
		if time.Since(began) >= time.Duration(version)*reloadEvery {
			version++
			if err := r.writeMod(version); err != nil {
				return "", err
			}
		}
	}
	creatures := 0
	r.onTick(ctx, func() {
		r.game.Server.Timed = nil
		for _, e := range r.game.Server.World.Entities() {
			if e.Alive() && e.Player == nil {
				creatures++
			}
		}
	})
	if ctx.Err() != nil {
		return "", context.Cause(ctx)
	}
	seconds, bytes := time.Since(began).Seconds(), r.bots.latest.Load().bytes-bytes
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	slices.Sort(ticks)
	milliseconds := func(percent int) float64 { return ticks[(len(ticks)-1)*percent/100].Seconds() * 1000 }
	return fmt.Sprintf(
		"players=%d creatures=%d ticks_per_second=%.1f tick_p50_ms=%.2f tick_p99_ms=%.2f bytes_per_second_per_player=%.0f reloads=%d memory_mb=%d",
		r.count, creatures, float64(len(ticks))/seconds, milliseconds(50), milliseconds(99),
		float64(bytes)/seconds/float64(r.count), r.bots.latest.Load().reloads, (memory.Sys-memory.HeapReleased)>>20), nil
}
