package game

import (
	"emberbox/engine/combat"
	"emberbox/engine/defs"
	"emberbox/engine/geom"
	"emberbox/engine/scene"
	"emberbox/engine/stage"
	"emberbox/engine/voxel"
)

// SpawnView starts the game, lets a player stand in it for some ticks, and gives the scene from behind them.
func (g *Game) SpawnView(ticks int) (*scene.Scene, error) {
	g.Start()
	player, set := g.Join(g.config.Settings.Player.Name), stage.New()
	view := &scene.Scene{}
	for tick := 0; tick < ticks || !player.Ready(); tick++ {
		g.Server.Tick()
		if err := player.Update(defs.TickSeconds, func() combat.Controls { return combat.Controls{Yaw: player.Self().Yaw} }); err != nil {
			return nil, err
		}
		if player.Ready() {
			view.Registry, view.Terrain, view.Time, view.Hour = player.Registry, player.Terrain, player.Time, player.Hour
			view.Camera = behind(player.Self(), player.Terrain.Own())
			set.Compose(view, player.Actors(), player.TakeNews().Cues, 0)
		}
	}
	return view, nil
}

func behind(self scene.Actor, terrain *voxel.Reader) scene.Camera {
	const pitch = -8 * geom.Degree
	head := self.Position.Up(self.Size.Y)
	boom := geom.Between(head, head.Add(geom.V(-1.2, 1.6, -5.5).Turned(self.Yaw)))
	if hit, walled := terrain.Raycast(boom, voxel.Solid); walled {
		boom.Length = max(0, hit.Distance-0.3)
	}
	return scene.Camera{Position: boom.At(boom.Length), Yaw: self.Yaw, Pitch: pitch, FOV: 70 * geom.Degree}
}
