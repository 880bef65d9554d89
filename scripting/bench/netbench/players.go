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

	"emberbox/engine/net/bot"
	"emberbox/engine/net/online"
	"emberbox/engine/net/protocol"
	"emberbox/scripting/api"
	"emberbox/scripting/runtime/game"
)

const (
	modID        = "brawl"
	usualCount   = 64
	measured     = 10 * time.Second
	reloadEvery  = 2 * time.Second
	joinTimeout  = time.Minute // for all the bots together
	pollInterval = 20 * time.Millisecond
	joinsAtOnce  = 8
)

//go:embed brawl.lua
var brawl string

// Players has count bots (64 for 0) move and fight among 500 creatures for ten seconds, over QUIC on loopback, while
// a mod reloads. It takes the base game and the settings from config. The bots share the process and its memory.
func Players(config game.Config, count int) (string, error) {
	return players(config, cmp.Or(count, usualCount), func(_ *run, passed time.Duration) bool { return passed >= measured })
}

// ending says when enough has been measured.
type ending func(r *run, passed time.Duration) bool

type run struct {
	dir     string
	game    *game.Game
	bots    []*brawler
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
	r := &run{dir: dir, bots: make([]*brawler, count)}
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
	host, err := online.Open(r.game.Server, online.HostConfig{Listen: "127.0.0.1:0", MaxPlayers: len(r.bots)})
	if err != nil {
		return "", err
	}
	defer host.Close()
	ctx, stop := context.WithCancelCause(context.Background())
	defer r.playing.Wait()
	defer stop(nil)
	r.playing.Go(func() { r.game.Run(ctx) })
	if r.gather(ctx, stop, host.Address()); ctx.Err() != nil {
		return "", context.Cause(ctx)
	}
	return r.measure(ctx, done)
}

// gather returns once every bot is playing, or one has failed.
func (r *run) gather(ctx context.Context, fail func(error), address string) {
	joining, cancel := context.WithTimeout(ctx, joinTimeout)
	defer cancel()
	var joined sync.WaitGroup
	// The bots stand for other machines, so they leave the server a core.
	cores := make(chan struct{}, max(1, runtime.GOMAXPROCS(0)-1))
	turns := make(chan struct{}, joinsAtOnce)
	for i := range r.bots {
		turns <- struct{}{}
		joined.Go(func() {
			defer func() { <-turns }()
			name := fmt.Sprint("Bot ", i)
			profile := online.Profile{ConfigDir: filepath.Join(r.dir, name)}
			b, err := bot.Join(joining, profile, online.JoinConfig{Address: address, Name: name, Limits: api.Limits()}, uint64(i))
			if err != nil {
				fail(fmt.Errorf("%s: %w", name, err))
				return
			}
			b.Cores, r.bots[i] = cores, &brawler{Bot: b}
			r.playing.Go(func() {
				defer b.Close()
				if err := r.bots[i].play(ctx); err != nil {
					fail(fmt.Errorf("%s was dropped: %w", name, err))
				}
			})
		})
	}
	joined.Wait()
}

func (r *run) received() (bytes uint64) {
	for _, b := range r.bots {
		bytes += b.BytesReceived()
	}
	return bytes
}

// reloads counts those that every bot has seen.
func (r *run) reloads() int64 {
	fewest := r.bots[0].reloads.Load()
	for _, b := range r.bots {
		fewest = min(fewest, b.reloads.Load())
	}
	return fewest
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
	began, bytes := time.Now(), r.received()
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
	seconds, bytes := time.Since(began).Seconds(), r.received()-bytes
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	slices.Sort(ticks)
	milliseconds := func(percent int) float64 { return ticks[(len(ticks)-1)*percent/100].Seconds() * 1000 }
	return fmt.Sprintf(
		"players=%d creatures=%d ticks_per_second=%.1f tick_p50_ms=%.2f tick_p99_ms=%.2f bytes_per_second_per_player=%.0f reloads=%d memory_mb=%d",
		len(r.bots), creatures, float64(len(ticks))/seconds, milliseconds(50), milliseconds(99),
		float64(bytes)/seconds/float64(len(r.bots)), r.reloads(), (memory.Sys-memory.HeapReleased)>>20), nil
}
