//go:build cgo

package desktop

import (
	"context"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/terminal"
	"emberbox/engine/net/client"
	"emberbox/engine/net/protocol"
	"emberbox/engine/view/compose"
	"emberbox/engine/view/scene"
	"emberbox/engine/view/ui"
	"emberbox/engine/view/ui/fallback"
	"emberbox/engine/view/ui/pilot"
)

// A window that is out of sight, paused or waiting has no use for more than 30 frames a second.
const idleFrame = time.Second / 30

// Between slices of building shaders, the window answers.
const shaderSlice = 100 * time.Millisecond

// play is one visit to a world.
type play struct {
	*Window
	client   *client.Client
	local    Local
	ui       *ui.UI
	events   *events
	composer *compose.Composer
	guides   guides
	scene    scene.Scene
	warnings []protocol.Problem // the renderer's

	started, paused, wantsScreenshot bool
	frameSeconds                     float64 // smoothed
}

// Play runs until the player quits, the window is closed or the context ends. An error is that of a lost connection.
func (w *Window) Play(ctx context.Context, c *client.Client, local Local) error {
	p := &play{Window: w, client: c, local: local, composer: compose.New(), guides: guides{composer: compose.New()}}
	p.scene = scene.Scene{Registry: defs.NewRegistry(), Camera: scene.Camera{FOV: 1}}
	p.ui = ui.New(ui.Host{
		Settings: w.file, Send: c.Send, AskTool: c.AskTool, CanPause: local.SetPaused != nil, Share: local.Share, Fonts: fallback.System(),
		Interact:   c.Interact,
		Screenshot: func() { p.wantsScreenshot = true },
		Quit:       func() { w.glfw.SetShouldClose(true) },
	})
	p.events = listen(w.glfw, p.ui)
	defer p.events.capture(false)
	defer p.setPaused(false)
	for last := time.Now(); ctx.Err() == nil && !w.glfw.ShouldClose(); {
		now := time.Now()
		if err := p.frame(now.Sub(last).Seconds()); err != nil && ctx.Err() == nil {
			return err
		}
		if last = now; p.paused || !p.started || w.glfw.GetAttrib(glfw.Iconified) == glfw.True {
			time.Sleep(idleFrame - time.Since(now))
		}
	}
	return nil
}

func (p *play) setPaused(paused bool) {
	if paused != p.paused {
		p.paused = paused
		p.local.SetPaused(paused)
	}
}

func (p *play) frame(seconds float64) error {
	p.events.poll()
	p.followSettings()
	p.setPaused(p.ui.Paused())
	// No tick is played before the interface knows which way the player faces.
	played := seconds
	if p.paused || !p.started {
		played = 0
	}
	p.ui.Aim()
	if err := p.client.Update(played, p.ui.Controls); err != nil {
		return err
	}
	// The loading screen stays until the shaders are built, so that the first fire or dive does not stall a frame.
	// A software renderer does nearly all of that work at a shader's first draw, however early it was built.
	built := isSoftware(p.driver) || p.renderer.BuildShaders(shaderSlice)
	p.reportWarnings()
	if p.client.Ready() && (built || p.started) {
		p.started = true
		p.compose(seconds)
	}
	p.events.capture(p.ui.Looking())
	p.inspect(seconds)
	p.followLanguage()

	display := p.display()
	overlay := p.ui.Draw(display)
	p.renderer.Draw(&p.scene, overlay, display.Width, display.Height)
	p.glfw.SwapBuffers()
	p.scene.Bursts, p.scene.Jumped = p.scene.Bursts[:0], false
	if p.wantsScreenshot {
		p.wantsScreenshot = false
		p.screenshot(overlay, display)
	}
	return nil
}

func (p *play) reportWarnings() {
	for _, message := range p.renderer.Warnings()[len(p.warnings):] {
		fmt.Fprintln(terminal.Plain(os.Stderr), "warning:", message)
		p.warnings = append(p.warnings, protocol.Problem{Place: "Graphics", Message: message, Warning: true})
	}
}

func (p *play) compose(seconds float64) {
	c := p.client
	news, actors := c.TakeEvents(), c.Actors()
	screen := c.Screen
	screen.Slots = c.Slots()
	sight := p.ui.Update(ui.Game{
		World:  pilot.World{Registry: c.Registry, Terrain: c.Terrain.Own(), Actors: actors, Driven: c.Driven(), Mount: c.Mount()},
		Screen: screen, Views: c.Views, Heard: c.Heard, Resources: c.Resources(), Recoil: news.Recoil,
		Problems: slices.Concat(c.Problems, p.warnings), Players: c.Players(), Operator: c.Welcome.Operator,
		Paused: c.Paused, Speed: c.Speed, Tick: c.Tick(), Jumped: news.Jumped, Notices: news.Notices, Tools: news.Tools,
	}, seconds)
	for _, toast := range news.Toasts {
		p.ui.Toast(toast)
	}
	s := &p.scene
	s.Registry, s.Terrain, s.Camera, s.Time, s.Hour = c.Registry, c.Terrain, sight.Camera, c.Time, c.Hour
	s.Jumped, s.Skipped = news.Jumped, news.Skipped
	self := &actors[0]
	if self.Key == 0 { // nobody to follow
		actors = actors[1:]
	}
	sounds := p.composer.Compose(s, actors, news.Cues, sight.EyesOf)
	if s.Lines = s.Lines[:0]; p.ui.ShowsGuides() {
		p.guides.add(s, sight, self.Held, &screen)
	}
	s.Lines = p.ui.DebugLines(p.ui.TrailLines(s.Lines))
	if p.paused {
		sounds = nil
	}
	p.speakers.Update(s.Camera, sounds)
}

func (p *play) inspect(seconds float64) {
	in := &p.ui.FrameInspector
	p.frameSeconds += (seconds - p.frameSeconds) * min(1, 0.05+2*seconds)
	p.renderer.SetTiming(in.Shown)
	if p.renderer.StopAfter(in.StopAfter); !in.Shown {
		return
	}
	stats := p.renderer.Stats()
	in.FramesPerSecond, in.Passes = 1/p.frameSeconds, in.Passes[:0]
	in.Chunks, in.ChunksCulled, in.Queued, in.Particles = stats.ChunksDrawn, stats.ChunksCulled, stats.ChunksPending, stats.Particles
	for _, pass := range stats.Passes {
		in.Passes = append(in.Passes, ui.Pass(pass))
	}
}
