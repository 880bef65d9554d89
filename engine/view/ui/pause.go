package ui

import (
	"fmt"

	"emberbox/engine/core/input"
	"emberbox/engine/core/locale"
	"emberbox/engine/view/ui/canvas"
	"emberbox/engine/view/ui/widget"
)

const (
	pauseWidth   = 280
	buttonHeight = 36
	buttonGap    = 8
)

type pauseMenu struct {
	failure string
	// A loop or a replay that was paused already must stay so when the menu closes.
	foundPaused bool
}

type menuItem struct {
	label string
	click func()
}

func (m *pauseMenu) opened(u *UI) {
	m.foundPaused = u.driven() && u.game.Paused && u.now >= u.bench.menuUntil
}

func (m *pauseMenu) key(*UI, input.Key) bool { return false }

func (m *pauseMenu) items(u *UI) []menuItem {
	items := []menuItem{
		{locale.Text("Back to the game"), func() { u.close(m) }},
		{locale.Text("Settings"), func() { u.open(&settingsMenu{}) }},
		{locale.Text("Keys"), func() { u.open(&keysMenu{}) }},
	}
	if u.game.Operator {
		items = append(items, menuItem{locale.Text("Mods"), func() { u.open(&modList{}) }})
	}
	if u.host.Share != nil && u.address == "" {
		items = append(items, menuItem{locale.Text("Open to friends"), func() { m.share(u) }})
	}
	return append(items, menuItem{locale.Text("Quit"), u.host.Quit})
}

func (m *pauseMenu) share(u *UI) {
	u.surface.Forget() // a second click must not land on the button that takes this one's place
	if address, err := u.host.Share(); err != nil {
		m.failure = err.Error()
	} else {
		u.address, m.failure = address, ""
	}
}

func (m *pauseMenu) draw(u *UI) {
	s, items, title := &u.surface, m.items(u), locale.Text("Menu")
	if u.Paused() {
		title = locale.Text("Paused")
	}
	note, style := m.failure, widget.Small.In(widget.Rose)
	if u.address != "" {
		note, style = locale.Text("Friends join with")+"\nemberbox join "+u.address, widget.Code.In(widget.Green)
	}
	lines := s.Wrap(note, style, pauseWidth-widget.WindowRimWidth, 6)
	_, body := s.Window(title, pauseWidth, widget.WindowRimHeight+float64(len(items))*(buttonHeight+buttonGap)+float64(len(lines))*style.LineHeight())
	for i, item := range items {
		s.Choice(body.CutTop(buttonHeight), item.label, i == 0, item.click)
		body.CutTop(buttonGap)
	}
	s.Lines(&body, lines, style)
	u.drawPlayers()
}

func (u *UI) drawPlayers() {
	const most, pad = 12, 10
	s, names := &u.surface, u.game.Players
	if len(names) > most {
		names = append(names[:most-1:most-1], locale.Plural("and {count} more", "and {count} more", len(names)-most+1))
	}
	area := u.place("top_right", 170, float64(len(names)+1)*widget.Body.LineHeight()+2*pad)
	s.Panel(area, widget.Glass)
	area = area.Inset(pad+2, pad)
	heading := area.CutTop(widget.Body.LineHeight())
	s.Text(heading, locale.Text("Players"), widget.Strong.In(widget.Ember))
	s.Text(heading, fmt.Sprint(len(u.game.Players)), widget.Small.To(canvas.Right))
	s.Lines(&area, names, widget.Body)
}
