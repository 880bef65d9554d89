package launcher

import (
	"context"
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/input"
	"emberbox/engine/core/settings"
	"emberbox/engine/view/ui"
	"emberbox/engine/view/ui/backend"
	"emberbox/engine/view/ui/pilot"
	"emberbox/scripting/pack/index"
	"emberbox/scripting/pack/packtest"
	. "emberbox/tests/filetest"
)

// watchedMods notes whose previews are asked for, which tells what the browser shows.
type watchedMods struct {
	backend.Mods
	previews *sync.Map
}

type watchedCatalog struct {
	backend.Catalog
	previews *sync.Map
}

func (w watchedMods) Browse(ctx context.Context, online bool) backend.Catalog {
	return watchedCatalog{w.Mods.Browse(ctx, online), w.previews}
}

func (w watchedCatalog) Preview(ctx context.Context, id string) *defs.Image {
	w.previews.Store(id, true)
	return w.Catalog.Preview(ctx, id)
}

// BenchmarkBrowsing10000Mods times the interface's share of each frame, at 60 a second, while the real browser opens a
// large index, searches it letter by letter, and pages through it.
func BenchmarkBrowsing10000Mods(b *testing.B) {
	p := newPlayer(b)
	var entries []index.Entry
	entry := *index.Describe(packtest.Mod(b, "frost 1.0.0", nil))
	for i := range 10_000 {
		entry.ID, entry.Name, entry.URL = fmt.Sprint("mod", i), fmt.Sprint("Frost blade ", i), "a.zip"
		entry.Description = strings.Repeat(fmt.Sprint("A cold sword, number ", i, ". "), 8)
		entries = append(entries, entry)
	}
	data, err := json.Marshal(map[string]any{"format": 1, "mods": entries})
	Must(b, err)
	Write(b, p.home, "index.json", string(data))
	p.settings.Install.Indexes = settings.Items(filepath.Join(p.home, "index.json"))
	began := time.Now()
	if c := p.Mods.Browse(b.Context(), false); len(c.Search("cold sword", false)) != len(entries) {
		b.Fatal(c.Problems())
	}
	loading := time.Since(began)

	Must(b, p.Worlds.Play(p.create("Home", "5")))
	p.isIn(5)
	file, err := settings.Load(filepath.Join(p.home, "settings.toml"), nil)
	Must(b, err)
	c := p.Visit().Client
	previews := &sync.Map{}
	p.Mods = watchedMods{p.Mods, previews}
	u := ui.New(ui.Host{Settings: file, Send: c.Send, AskTool: c.AskTool, Backend: p.Backend, Quit: func() {}})
	state := ui.Game{World: pilot.World{Registry: c.Registry, Terrain: c.Terrain.Own(), Actors: c.Actors()}, Screen: c.Screen}
	var frames []time.Duration
	play := func(count int, keys ...input.Key) {
		for range count {
			began := time.Now()
			for _, key := range keys {
				if u.KeyDown(key); len(key) == 1 {
					u.Type(string(key))
				}
			}
			u.Update(state, 1.0/60)
			u.Draw(ui.Display{Width: 1920, Height: 1080, Density: 1})
			frames = append(frames, time.Since(began))
			time.Sleep(time.Second/60 - time.Since(began))
		}
	}
	play(1)
	play(1, "escape")
	frames = nil
	for play(1, "down", "right", "down"); b.Loop(); play(1, "escape") {
		play(1, "enter")
		play(120)
		play(60, "page_down")
		for _, letter := range "cold sword 4321" {
			play(1, input.Key(letter))
			play(4)
		}
		if _, shown := previews.LoadAndDelete("mod4321"); !shown {
			b.Fatal("the browser never showed what was searched for")
		}
	}
	slices.Sort(frames)
	b.ReportMetric(loading.Seconds()*1000, "ms-to-load")
	b.ReportMetric(frames[len(frames)/2].Seconds()*1000, "ms/median-frame")
	b.ReportMetric(frames[len(frames)-1].Seconds()*1000, "ms/worst-frame")
}
