//go:build cgo

package desktop

import (
	"emberbox/engine/core/defs"
	"emberbox/engine/core/entity"
	"emberbox/engine/net/protocol"
	"emberbox/engine/view/compose"
	"emberbox/engine/view/scene"
	"emberbox/engine/view/ui/pilot"
)

var (
	outlineColor = defs.Color{R: 255, G: 246, B: 224, A: 220}
	blockedColor = defs.Color{R: 255, G: 60, B: 50, A: 255}
)

// guides shows where building would happen, what is being dug, and the boxes that mods outline.
// It has a composer of its own, so that a preview gives no light, fire or sound.
type guides struct {
	composer *compose.Composer
	preview  scene.Scene
}

func (g *guides) add(to *scene.Scene, sight pilot.Sight, held defs.ID, screen *protocol.Screen) {
	terrain := to.Terrain.Own()
	if sight.Block != nil {
		to.Lines = scene.Outline(to.Lines, terrain.Def(*sight.Block).Bounds(*sight.Block).Grown(0.004), outlineColor)
	}
	for _, crack := range screen.Cracks {
		for _, box := range terrain.Def(crack.Cell).Shape() {
			to.Lines = scene.Cracks(to.Lines, box.Moved(crack.Cell.Corner()), crack.Stage)
		}
	}
	for _, outline := range screen.Outlines {
		to.Lines = scene.Outline(to.Lines, outline.Box.Grown(0.01), outline.Color)
	}
	spot := sight.Spot
	if spot == nil {
		return
	}
	ghost := entity.Actor{Key: 1, Role: entity.Furniture, Def: held, Position: spot.Position, Yaw: spot.Yaw, Size: spot.Box.Size(), Alpha: 0.6}
	color := outlineColor
	if !spot.Fits {
		ghost.Flash, color = 1, blockedColor
	}
	g.preview.Registry, g.preview.Terrain, g.preview.Camera = to.Registry, to.Terrain, to.Camera
	g.composer.Compose(&g.preview, []entity.Actor{ghost}, nil, 0)
	to.Figures = append(to.Figures, g.preview.Figures...)
	to.Lines = scene.Outline(to.Lines, spot.Box.Grown(0.004), color)
}
