// Package game joins the mods on disk, their host and a server into one running game.
package game

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"emberbox/engine/core/settings"
	"emberbox/engine/net/client"
	"emberbox/engine/net/protocol"
	"emberbox/engine/net/server"
	"emberbox/engine/net/transport"
	"emberbox/engine/world/physics"
	"emberbox/engine/world/save"
	"emberbox/engine/world/sim"
	"emberbox/scripting/api"
	"emberbox/scripting/mod"
	"emberbox/scripting/problem"
	"emberbox/scripting/runtime/host"
	"emberbox/scripting/runtime/watch"
	"emberbox/scripting/runtime/workbench"
	"emberbox/scripting/vm"
)

// Config is what a game is opened with.
type Config struct {
	Sources  mod.Sources
	Mods     *mod.Set           // loaded instead of the Sources, if set
	Adjust   func(*host.Config) // has the last word on the host, if set
	Seed     int64
	Flat     bool
	Settings settings.Settings

	// Store is the saved world, whose own seed and flatness then count. Without one the world is thrown away.
	Store     *Store
	WorldDir  string // the Store's
	SaveTicks int    // between saves; 0 leaves it to the game

	Stdout io.Writer // gets exactly what mods print
	Stderr io.Writer // gets problems and news of reloads, which may quote anything
}

// Game belongs to the goroutine that ticks it. Others reach it through Server.Post.
type Game struct {
	Host      *host.Host
	Server    *server.Server
	Workbench *workbench.Workbench

	config   Config
	scanner  *mod.Scanner
	set      mod.Set
	revision int // of the problems that the players were last told

	realTime      bool // it is in Run
	looking       bool
	ticksUnlooked int
	failedFiles   map[string]time.Time // when each was last seen to be saved

	closed       bool
	ticksUnsaved int
	valuesCopied int // by the last save
	archived     int64
	saveProblem  *problem.Problem
}

// Open loads the mods. Nothing happens in the world until Start.
func Open(config Config) *Game {
	g := &Game{config: config, scanner: mod.NewScanner(config.Sources)}
	s := config.Settings
	hosting := host.Config{
		World: sim.Config{
			Seed: config.Seed, Flat: config.Flat, ProcessingRange: s.Physics.ProcessingRange,
			Physics: physics.Settings{
				Threads: s.Physics.AsyncNumThreads, DeferAABBUpdate: s.Physics.DeferAABBUpdate, KeepSightTicks: s.Physics.LineOfSightKeepInactiveCache,
			},
		},
		Limits:   vm.LimitsOf(s.Limits),
		Pool:     vm.PoolOf(s.Limits),
		Settings: s.Mods,
		Print:    g.print,
		Report:   g.report,
	}
	if store := config.Store; store != nil {
		hosting.World.Seed, hosting.World.Flat = store.Summary().Seed, store.Summary().Flat
		hosting.Archive, hosting.SavedData, store.Mods = store, store.Mods, nil
		store.KeepBackups(save.BackupPolicy{Every: time.Duration(s.Backups.Minutes * float64(time.Minute)), MaxBytes: int64(s.Backups.SizeMB) << 20})
	}
	if config.Mods == nil {
		g.set, hosting.Fallback = g.scanner.Scan(), g.builtInContent
	} else {
		g.set = *config.Mods
	}
	if config.Adjust != nil {
		config.Adjust(&hosting)
	}
	g.Host = host.New(hosting)
	g.Server = server.New(g.Host.World)
	g.Workbench = workbench.New(g.Host, g.Server, func(news string) {
		g.Host.Load(g.set)
		g.toast(news)
	})
	g.Server.AfterTick = func() {
		g.Workbench.AfterTick()
		g.noticeResaves()
		g.autosave()
		if g.revision != g.Host.Revision() {
			g.announce("")
		}
	}
	g.Host.Load(g.set)
	return g
}

// builtInContent lets the game open, and show what is wrong, when the base game on disk is broken.
func (g *Game) builtInContent() *mod.Mod {
	if from := g.config.Sources; from.Content != nil && from.ContentDir != "" {
		for _, m := range mod.NewScanner(mod.Sources{Content: from.Content}).Scan().Mods {
			return m
		}
	}
	return nil
}

func (g *Game) print(modID, line string) {
	fmt.Fprintln(g.config.Stdout, line)
	g.Workbench.Log.Print(modID, line)
}

func (g *Game) report(p *problem.Problem) {
	g.Workbench.Log.Report(p)
	fmt.Fprintln(g.config.Stderr, p.Error())
	if p.Traceback != "" {
		fmt.Fprintln(g.config.Stderr, strings.TrimRight(p.Traceback, "\n"))
	}
}

// Start fires the mods' start event.
func (g *Game) Start() { g.Host.Start() }

// Close saves and ends the game. It may be called again, and then does nothing.
func (g *Game) Close() error {
	if g.closed {
		return nil
	}
	g.closed = true
	g.Save()
	g.Host.Close()
	if g.config.Store == nil {
		return nil
	}
	defer g.tellOfStore()
	return g.config.Store.Close()
}

// Join connects the game's own player, through the same protocol as anyone else.
func (g *Game) Join(name string) *client.Client {
	near, far := transport.Pipe()
	g.Server.Accept(far, true)
	return client.New(near, name, api.Limits())
}

// Run plays in real time, and reloads mods as they change, until the context ends. It waits for nothing that reads the
// mods' files, so Close can follow at once.
func (g *Game) Run(ctx context.Context) {
	watcher := watch.Start(g.scanner, g.set)
	defer watcher.Close()
	g.realTime = true
	go func() {
		for {
			select {
			case <-ctx.Done():
				return
			case set := <-watcher.Changes():
				g.Host.Precompile(set)
				g.Server.Post(func() { g.load(set) })
			}
		}
	}()
	g.Server.Run(ctx)
}

// Rescan reloads what has changed on disk, for a game that is ticked by hand rather than Run.
func (g *Game) Rescan() host.Outcome { return g.load(g.scanner.Scan()) }

func (g *Game) load(set mod.Set) host.Outcome {
	g.set = set
	outcome := g.Host.Load(set)
	var parts []string
	for i, ids := range [][]string{outcome.Reloaded, outcome.Loaded, outcome.Removed} {
		verb := [...]string{"Reloaded", "Loaded", "Removed"}[i]
		if len(ids) > 4 {
			parts = append(parts, fmt.Sprintf("%s %d mods", verb, len(ids)))
		} else if len(ids) > 0 {
			parts = append(parts, verb+" "+strings.Join(ids, ", "))
		}
	}
	g.toast(strings.Join(parts, ". "))
	return outcome
}

func (g *Game) toast(news string) {
	if news != "" {
		fmt.Fprintln(g.config.Stderr, news)
		g.Workbench.Log.Note(news)
	}
	g.announce(news)
}

// The screen has room for no more problems than this.
const maxProblemsShown = 20

func (g *Game) announce(toast string) {
	news := protocol.ModStatus{Toast: toast}
	problems := g.Host.Problems()
	if g.saveProblem != nil {
		problems = slices.Insert(problems, 0, g.saveProblem)
	}
	for _, p := range problems[:min(len(problems), maxProblemsShown)] {
		place := p.File
		if p.Line > 0 {
			place = fmt.Sprintf("%s:%d", p.File, p.Line)
		}
		news.Problems = append(news.Problems, protocol.Problem{
			Place: clip(place), Message: clip(p.Message), Traceback: clip(p.Traceback), Warning: p.Warning, Advice: g.Host.Advice(p),
		})
	}
	g.revision = g.Host.Revision()
	g.Server.Announce(news)
}

// clip makes any bytes that a script raised fit to send and show.
func clip(text string) string {
	const longest = 2000
	return strings.ToValidUTF8(text[:min(len(text), longest)], "\uFFFD")
}
