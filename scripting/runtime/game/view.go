package game

import (
	"emberbox/engine/core/defs"
	"emberbox/engine/core/entity"
	"emberbox/engine/core/geom"
	"emberbox/engine/view/compose"
	"emberbox/engine/view/scene"
	"emberbox/engine/world/combat"
	"emberbox/engine/world/voxel"
)

// ViewSeconds is how far back a View remembers bursts.
const ViewSeconds = 3

// View is one moment of the game, and the bursts that led up to it, whose particles may still be in the air.
type View struct {
	Scene  scene.Scene
	bursts []timedBurst
}

type timedBurst struct {
	scene.Burst
	time float64
}

// SpawnView starts the game, lets a player stand in it for some ticks, and looks from behind them.
func (g *Game) SpawnView(ticks int) (*View, error) {
	g.Start()
	player, set, view := g.Join(g.config.Settings.Player.Name), compose.New(), &View{}
	s := &view.Scene
	for tick := 0; tick < ticks || !player.Ready() || !g.Server.LandSent(); tick++ {
		g.Server.Tick()
		if err := player.Update(defs.TickSeconds, func() combat.Controls { return combat.Controls{Yaw: player.Self().Yaw} }); err != nil {
			return nil, err
		}
		if !player.Ready() {
			continue
		}
		s.Registry, s.Terrain, s.Time, s.Hour = player.Registry, player.Terrain, player.Time, player.Hour
		s.Camera = behind(player.Self(), player.Terrain.Own())
		set.Compose(s, player.Actors(), player.TakeEvents().Cues, 0)
		for _, burst := range s.Bursts {
			if ago := float64(ticks-tick) / defs.TickRate; ago < ViewSeconds {
				view.bursts = append(view.bursts, timedBurst{burst, ViewSeconds - max(ago, 0)})
			}
		}
	}
	return view, nil
}

// At takes rising times up to ViewSeconds, which is the moment itself. All that differs before then is the bursts.
func (v *View) At(seconds float64) *scene.Scene {
	v.Scene.Time, v.Scene.Bursts = seconds, v.Scene.Bursts[:0]
	for ; len(v.bursts) > 0 && v.bursts[0].time <= seconds; v.bursts = v.bursts[1:] {
		v.Scene.Bursts = append(v.Scene.Bursts, v.bursts[0].Burst)
	}
	return &v.Scene
}

// Fired reports whether there are bursts to show.
func (v *View) Fired() bool { return len(v.bursts) > 0 }

func behind(self entity.Actor, terrain *voxel.Reader) scene.Camera {
	const pitch = -8 * geom.Degree
	head := self.Position.Up(self.Size.Y)
	boom := geom.Between(head, head.Add(geom.V(-1.2, 1.6, -5.5).Turned(self.Yaw)))
	if hit, walled := terrain.Raycast(boom, voxel.Solid); walled {
		boom.Length = max(0, hit.Distance-0.3)
	}
	return scene.Camera{Position: boom.At(boom.Length), Yaw: self.Yaw, Pitch: pitch, FOV: 70 * geom.Degree}
}
