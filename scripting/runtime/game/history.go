package game

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"emberbox/engine/core/devtools"
	"emberbox/engine/world/save"
	"emberbox/scripting/problem"
	"emberbox/scripting/runtime/replay"
	"emberbox/scripting/runtime/timeline"
)

// ReplaysDir is where, in a world's folder, its history is saved.
const ReplaysDir = "replays"

// To make a replay of the history, a game keeps all its commands since it was opened, and what saves have replaced since
// then. Each may take this share of the history's memory.
const replayShare = 8

func (g *Game) newTimeline() *timeline.Timeline {
	c, world := &g.config, g.Host.World.Config
	config := timeline.Config{History: c.Settings.History, Check: c.CheckRewind, Warn: g.warn}
	if c.replay != nil {
		t := timeline.New(g.Host, g.Server, config)
		t.Play(c.replay.Playback)
		return t
	}
	limits := c.Settings.Limits
	config.Recording = replay.Recording{File: c.Record, Header: replay.Header{
		Engine: c.Engine, Processor: runtime.GOARCH, Seed: world.Seed, Flat: world.Flat, ProcessingRange: world.ProcessingRange,
		Instructions: limits.Instructions, MemoryMB: limits.MemoryMB, TotalMemoryMB: limits.TotalMemoryMB,
	}}
	if config.History.Seconds > 0 && c.WorldDir != "" {
		config.Recording.Room = int64(config.History.MemoryMB) << 20 / replayShare
	}
	if store := c.Store; store != nil {
		store.KeepOpening(config.Recording.Room)
		config.Reserved = config.Recording.Room
		config.Recording.Header.WorldFormat = save.Version
		config.Recording.World = func() ([]save.Record, error) { return store.Opening(replay.MaxBytes) }
	}
	return timeline.New(g.Host, g.Server, config)
}

func (g *Game) warn(text string) {
	g.report(problem.WarningAt("", 0, "%s", text))
	g.announce(text)
}

// tellOfTimeline tells of a failed check or a replay that differs, once, and stops a replay at its end.
func (g *Game) tellOfTimeline() {
	if err := g.Timeline.Failure(); err != nil && !g.failureTold {
		g.failureTold = true
		g.report(&problem.Problem{Message: err.Error()})
		g.announce("")
	}
	if g.realTime && g.Timeline.Mode() == devtools.Replaying && g.Timeline.Ended() {
		g.Workbench.Pause()
	}
}

// SaveReplay implements workbench.Game.
func (g *Game) SaveReplay(player string) error {
	if g.config.WorldDir == "" && g.config.replay == nil {
		return errors.New("this world has no folder to save a replay in")
	}
	if err := g.Timeline.Exportable(); err != nil {
		return cannotSaveReplay(err)
	}
	file, err := createReplay(filepath.Join(g.config.WorldDir, ReplaysDir))
	if err != nil {
		return cannotSaveReplay(err)
	}
	g.Timeline.Export(file, player, func(err error) {
		news := "Saved a replay as " + file.Name()
		if err := errors.Join(err, file.Close()); err != nil {
			_ = os.Remove(file.Name())
			news = cannotSaveReplay(err).Error()
		}
		g.Server.Post(func() { g.toast(news) })
	})
	return nil
}

func cannotSaveReplay(cause error) error {
	if errors.Is(cause, replay.ErrTooLong) || errors.Is(cause, save.ErrOpeningLost) {
		return fmt.Errorf("cannot save a replay: %w; open the world again, raise history.memory_mb, or use --record", cause)
	}
	return fmt.Errorf("cannot save a replay: %w", cause)
}

// createReplay names a file by the time, and never takes the place of another.
func createReplay(dir string) (*os.File, error) {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return nil, err
	}
	stamp := time.Now().Format("2006-01-02-150405")
	for name, count := stamp, 2; ; name, count = fmt.Sprintf("%s-%d", stamp, count), count+1 {
		file, err := os.OpenFile(filepath.Join(dir, name+replay.Extension), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if !errors.Is(err, os.ErrExist) {
			return file, err
		}
	}
}
