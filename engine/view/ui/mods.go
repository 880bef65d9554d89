package ui

import (
	"cmp"

	"emberbox/engine/core/devtools"
	"emberbox/engine/core/input"
	"emberbox/engine/core/locale"
	"emberbox/engine/view/ui/canvas"
	"emberbox/engine/view/ui/widget"
)

const (
	modsWidth, modsHeight = 680, 420
	modRowHeight          = 54
)

var statusNames = map[devtools.Status]string{
	devtools.Running: locale.Text("running"), devtools.HandlersOff: locale.Text("handlers switched off"),
	devtools.LastGood: locale.Text("running its last good version"), devtools.Stopped: locale.Text("stopped"), devtools.Failed: locale.Text("failed"),
	devtools.Waiting: locale.Text("waiting for a dependency"), devtools.Disabled: locale.Text("disabled"),
}

type modList struct {
	mods []devtools.Mod
	list widget.List
}

func (m *modList) key(u *UI, key input.Key) bool { return u.workbenchKey(key) }

func (m *modList) draw(u *UI) {
	s := &u.surface
	header, body := s.Window(locale.Text("Mods"), modsWidth, modsHeight)
	s.Button(header.CutRight(70).Inset(0, 2), locale.Text("Back"), func() { u.close(m) })
	s.Text(body.CutBottom(20), locale.Text("A mod stays off until the game is closed. Its things and its state are kept."), widget.Small)
	var pointedAt *devtools.Mod
	s.Rows(&m.list, body, len(m.mods), modRowHeight, func(i int, row canvas.Rect) {
		if row.CutBottom(4); s.On(row, widget.Target{}) && m.mods[i].Reason != "" {
			pointedAt = &m.mods[i]
		}
		u.drawMod(row, m.mods[i])
	})
	if pointedAt != nil {
		s.Tooltip(pointedAt.ID, pointedAt.Reason, pointedAt.Path)
	}
}

func (u *UI) drawMod(row canvas.Rect, mod devtools.Mod) {
	s, color := &u.surface, widget.Ember
	switch mod.Status {
	case devtools.Running:
		color = widget.Green
	case devtools.Failed, devtools.Stopped:
		color = widget.Rose
	case devtools.Disabled:
		color = widget.Muted
	}
	s.Fill(row, 8, widget.Well)
	s.Fill(row.CutLeft(30).Centered(10, 10), 5, color)
	row.CutRight(12)
	if control := row.CutRight(84); mod.Essential {
		s.Text(control, locale.Text("Always on"), widget.Small.To(canvas.Right))
	} else if mod.Status == devtools.Disabled {
		s.Switch(control, false, func() { u.run(":enable " + mod.ID) })
	} else {
		s.Switch(control, true, func() { u.run(":disable " + mod.ID) })
	}
	row = row.Inset(0, 5)
	top := row.CutTop(22)
	s.Text(top.CutRight(200), statusNames[mod.Status], widget.Small.In(color).To(canvas.Right))
	s.Text(top.CutLeft(min(s.Width(mod.ID, widget.Strong)+8, top.W-60)), mod.ID, widget.Strong)
	s.Text(top, mod.Version, widget.Small)
	s.Text(row, cmp.Or(mod.Reason, mod.Path), widget.Code.Sized(11).In(widget.Muted))
}
