//go:build cgo

package desktop

import (
	"sync"

	system "github.com/jeandeaual/go-locale"

	"emberbox/engine/core/locale"
)

var systemLanguage = sync.OnceValue(func() locale.Language {
	names, _ := system.GetLocales()
	for _, name := range names {
		if language, err := locale.ParseLanguage(name); err == nil {
			return language
		}
	}
	return locale.English
})

func (p *play) followLanguage() {
	language := p.file.Settings.Player.ChosenLanguage()
	if language == "" {
		language = systemLanguage()
	}
	p.client.SetLanguage(language)
	p.ui.SetLanguage(language, p.client.Translator(), p.client.Languages())
}
