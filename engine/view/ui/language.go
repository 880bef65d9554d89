package ui

import (
	"cmp"
	"slices"

	"golang.org/x/text/language/display"

	"emberbox/engine/core/input"
	"emberbox/engine/core/locale"
	"emberbox/engine/core/locale/builtin"
	"emberbox/engine/core/settings"
	"emberbox/engine/view/ui/canvas"
	"emberbox/engine/view/ui/widget"
)

const languageSetting = "player.language"

// SetLanguage says how all text is read from now on, and which other languages the mods have.
func (u *UI) SetLanguage(language locale.Language, translator *locale.Translator, offered []locale.Language) {
	u.surface.Translator, u.surface.Fonts, u.languages = translator, u.surface.Fonts.For(language), offered
}

// gameLabel makes the label of a setting, an action or a key translatable. The template is given all of those.
func gameLabel(label string) string { return locale.Mark(locale.Engine, label) }

func (u *UI) keyLabel(key input.Key) string {
	label := u.Layout.Label(key)
	if input.IsWord(label) {
		return gameLabel(label)
	}
	return label
}

// languageName is in that language, so that whoever reads it can find it.
func languageName(language locale.Language) string {
	if language == settings.AutoLanguage {
		return locale.Text("Same as the system")
	}
	return cmp.Or(display.Self.Name(language.Tag()), string(language))
}

// languageMenu lists every language that the game or a mod has a catalogue for.
type languageMenu struct {
	parent *settingsMenu
	list   widget.List
}

func (m *languageMenu) key(*UI, input.Key) bool { return false }

func (u *UI) languageChoices() []locale.Language {
	const auto = locale.Language(settings.AutoLanguage)
	choices := slices.Concat(builtin.Catalogs().Languages(), u.languages, []locale.Language{locale.English})
	if chosen := locale.Language(u.host.Settings.Settings.Player.Language); chosen != auto {
		choices = append(choices, chosen)
	}
	slices.Sort(choices)
	return slices.Insert(slices.Compact(choices), 0, auto)
}

func (m *languageMenu) draw(u *UI) {
	const width, pitch, mostRows = 340, buttonHeight + 4, 8
	s, choices := &u.surface, u.languageChoices()
	header, body := s.Window(locale.Text("Language"), width, widget.WindowRimHeight+float64(min(len(choices), mostRows))*pitch)
	s.Button(header.CutRight(84), locale.Text("Close"), func() { u.close(m) })
	s.Rows(&m.list, body, len(choices), pitch, func(i int, row canvas.Rect) {
		code := string(choices[i])
		row = row.CutTop(buttonHeight)
		s.Choice(row, languageName(choices[i]), code == u.host.Settings.Settings.Player.Language, func() {
			m.parent.change(u, languageSetting, code)
			u.close(m)
		})
		s.Text(row.Inset(10, 0), code, widget.Small.To(canvas.Right))
	})
}
