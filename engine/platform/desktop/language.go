//go:build cgo

package desktop

import (
	"sync"

	system "github.com/jeandeaual/go-locale"

	"emberbox/engine/core/locale"
	"emberbox/engine/core/locale/builtin"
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

// ownLanguage translates the menus while there is no server to ask.
type ownLanguage struct {
	language   locale.Language
	translator *locale.Translator
}

func (p *play) followLanguage() {
	language := p.file.Settings.Player.ChosenLanguage()
	if language == "" {
		language = systemLanguage()
	}
	if p.client == nil {
		if p.own.language != language {
			p.own = ownLanguage{language, locale.NewTranslator(builtin.Catalogs().For(language)...)}
		}
		p.ui.SetLanguage(language, p.own.translator, nil)
		return
	}
	p.client.SetLanguage(language)
	p.ui.SetLanguage(language, p.client.Translator(), p.client.Languages())
}
