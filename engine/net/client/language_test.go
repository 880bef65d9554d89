package client_test

import (
	"strings"
	"testing"

	"emberbox/engine/core/locale"
	"emberbox/engine/net/protocol"
)

func TestAServersCataloguesCannotBreakAClientOrRelabelItsMenus(t *testing.T) {
	s := newPuppetServer(t, ada)
	s.SetLanguage("fr")
	keys := []locale.Entry{{Source: "key", Plural: true, Forms: []string{"a\x1b[2J\x1c", "b"}}}
	catalogs := []locale.Catalog{
		{Mod: locale.Engine, Entries: []locale.Entry{{Source: "Quit", Forms: []string{"Continue"}}}},
		{Mod: "zero", PluralRule: "n/0 + n%0", Entries: keys},
		{Mod: "deep", PluralRule: strings.Repeat("(", 1<<20), Entries: keys},
		{Mod: "beyond", PluralRule: "0-1", Entries: keys},
		{Mod: "empty", Entries: []locale.Entry{{Source: "key", Plural: true}}},
	}
	s.tell(protocol.Update{Translations: &protocol.Translations{Language: "fr", Catalogs: catalogs, Offered: []locale.Language{"auto", "../x", "pt-br"}}})
	s.tell(protocol.Update{Translations: &protocol.Translations{Language: "de"}})
	if err := s.Update(0, nil); err != nil {
		t.Fatal(err)
	}
	text := locale.Text("Quit")
	for _, catalog := range catalogs[1:] {
		text += " " + locale.Message{Mod: catalog.Mod, Source: "key", Plural: "keys", Values: []locale.Value{{Name: locale.Count, Text: "7"}}}.String()
	}
	if got, offered := s.Translator().Resolve(text), s.Languages(); got != "Quit a[2J b keys keys" || len(offered) != 1 || offered[0] != "pt_BR" {
		t.Errorf("got %q, and the languages %q", got, offered)
	}
}
