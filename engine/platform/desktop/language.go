//go:build cgo

package desktop

import (
	"sync"

	system "github.com/jeandeaual/go-locale"

	"emberbox/engine/core/locale"
	"emberbox/engine/core/settings"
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
	language := locale.Language(p.file.Settings.Player.Language)
	if language == settings.AutoLanguage {
		language = systemLanguage()
	}
	p.client.SetLanguage(language)
	p.ui.SetLanguage(language, p.client.Translator(), p.client.Languages())
}
