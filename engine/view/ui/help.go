package ui

import (
	"math"
	"strings"

	"emberbox/engine/core/input"
	"emberbox/engine/view/ui/widget"
)

const helpSeconds = 40 // of play, after which the hint goes by itself

func (h *hud) toggleHelp(now float64) {
	if h.helpUntil > now {
		h.helpUntil = 0
	} else {
		h.helpUntil = math.Inf(1)
	}
}

func (u *UI) drawHelp() {
	s := &u.surface
	if u.now >= u.hud.helpUntil || u.FrameInspector.Shown || u.bench.profiling {
		return
	}
	walk := []string{u.keyFor(input.Forward), u.keyFor(input.Left), u.keyFor(input.Back), u.keyFor(input.Right)}
	rows := [][2]string{{"Move", s.Clip(strings.Join(walk, " "), widget.Small, 90)}}
	for _, p := range []prompt{
		{input.Jump, "Jump"}, {input.Sprint, "Sprint"}, {input.Primary, "Attack, dig"}, {input.Secondary, "Skill, place"},
		{input.Roll, "Roll"}, {input.Use, "Use"}, {input.Inventory, "Inventory"}, {input.SpawnMenu, "Spawn menu"},
		{input.Console, "Lua console"}, {input.SwitchCamera, "Camera"}, {input.Menu, "Menu"}, {input.Help, "Hide this"},
	} {
		if p.action != input.SpawnMenu && p.action != input.Console || u.game.Operator {
			rows = append(rows, [2]string{p.text, u.keyFor(p.action)})
		}
	}
	const width, rowHeight, pad = 164, 19, 9
	s.Opacity = min(u.hud.helpUntil-u.now, 1)
	area := u.place("bottom_right", width, float64(len(rows))*rowHeight+2*pad)
	s.Panel(area, widget.Glass)
	area = area.Inset(pad, pad)
	for _, words := range rows {
		row := area.CutTop(rowHeight)
		key := row.CutRight(s.KeyWidth(words[1]))
		s.Key(&key, words[1])
		s.Text(row, words[0], widget.Small.In(widget.Cream))
	}
	s.Opacity = 1
}
