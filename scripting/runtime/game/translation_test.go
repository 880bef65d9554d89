package game_test

import (
	"fmt"
	"slices"
	"testing"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/locale"
	"emberbox/engine/net/client"
	"emberbox/engine/net/server"
	"emberbox/engine/net/transport"
	"emberbox/scripting/api"
	"emberbox/scripting/runtime/game/gametest"
)

func catalogue(sourcesAndTranslations ...string) (text string) {
	for pair := range slices.Chunk(sourcesAndTranslations, 2) {
		text += fmt.Sprintf("msgid %q\nmsgstr %q\n", pair[0], pair[1])
	}
	return text
}

// readers are guests, each with a language.
type readers struct {
	*table
	players []*gametest.Player
}

func (b *table) readers(languages ...locale.Language) readers {
	r := readers{table: b}
	for i, language := range languages {
		near, far := transport.Pipe()
		b.Server.Admit(far, &server.Access{}, server.Guest{Fingerprint: fmt.Sprint(i)})
		r.players = append(r.players, &gametest.Player{Client: client.New(near, fmt.Sprint("Guest ", i+2), api.Limits())})
		r.players[i].SetLanguage(language)
	}
	return r
}

// read checks the name and description of an item, as each of them reads it.
func (r readers) read(id defs.ID, want ...string) {
	r.t.Helper()
	var got []string
	for range 8 {
		r.run(1)
		for _, p := range r.players {
			p.Frame(0)
		}
	}
	for _, p := range r.players {
		item := p.Registry.Item(id)
		got = append(got, p.Translator().Resolve(item.Name+"/"+item.Description))
	}
	if !slices.Equal(got, want) {
		r.t.Fatalf("they read %q, want %q", got, want)
	}
}

const shop = `print("loaded", ember.translate("Hello, {name}", { name = "Ada" })) ember.item("iron_key", { description = "Old." })`

func TestEachPlayerReadsTheirOwnLanguageAndIsSentNoOther(t *testing.T) {
	r := play(t, files{
		"shop/init.lua":        shop,
		"shop/locale/pt.po":    catalogue("Iron Key", "Chave", "Old.", "Velha."),
		"shop/locale/pt-br.po": catalogue("Old.", "Antiga."),
		"shop/locale/de_DE.po": catalogue("Iron Key", "Schlüssel"),
	}).readers("pt_BR", "pt_PT", "de", "fr", "")
	r.read("shop:iron_key", "Chave/Antiga.", "Chave/Velha.", "Schlüssel/Old.", "Iron Key/Old.", "Iron Key/Old.")
	r.prints("loaded Hello, Ada")
	if offered := fmt.Sprint(r.players[3].Languages()); offered != "[de_DE pt pt_BR]" {
		t.Errorf("the languages on offer are %s", offered)
	}
	r.players[0].SetLanguage("de")
	r.players[1].SetLanguage("")
	r.read("shop:iron_key", "Schlüssel/Old.", "Iron Key/Old.", "Schlüssel/Old.", "Iron Key/Old.", "Iron Key/Old.")
	r.healthy()
}

func TestSavingACatalogueChangesTheTextAndRestartsNothing(t *testing.T) {
	r := play(t, files{"shop/init.lua": shop, "shop/locale/de.po": catalogue("Old.", "Alt."), "shop/locale/fr.po": catalogue("Old.", "Vieux.")}).readers("de", "fr")
	r.read("shop:iron_key", "Iron Key/Alt.", "Iron Key/Vieux.")
	r.prints("loaded Hello, Ada")
	french := r.players[1].Translator()
	r.save(files{"shop/locale/de.po": catalogue("Old.", "Uralt.") + "msgid \"Iron Key\"\nmsgstr \"Schl", "shop/locale/de.mo": "\x95\x04"})
	r.read("shop:iron_key", "Iron Key/Uralt.", "Iron Key/Vieux.")
	r.prints("")
	r.complains("shop/locale/de.po:4: warning: the closing quotation mark is missing")
	if r.players[1].Translator() != french {
		t.Error("the French was sent again")
	}
	r.save(files{"shop/locale/de.po": ""})
	r.read("shop:iron_key", "Iron Key/Old.", "Iron Key/Vieux.")
	r.healthy()
}

func TestTextIsTranslatedByTheModThatWroteItOrOneThatLoadsLater(t *testing.T) {
	r := play(t, files{
		"shop/init.lua":          shop,
		"shop/locale/de.po":      catalogue("Iron Key", "Schlüssel", "Old.", "Alt.", "Rusty.", "Falsch."),
		"rust/init.lua":          `ember.patch("shop:iron_key", { description = "Rusty." }) ember.item("iron_key", { extends = "shop:iron_key" })`,
		"rust/mod.toml":          "[dependencies]\nshop = \"*\"",
		"rust/locale/de.po":      catalogue("Rusty.", "Rostig."),
		"rust/locale/shop/fr.po": catalogue("Iron Key", "Clé"),
	}).readers("de", "fr")
	r.read("shop:iron_key", "Schlüssel/Rostig.", "Clé/Rusty.")
	r.read("rust:iron_key", "Iron Key/Rostig.", "Iron Key/Rusty.")
}

func TestALocaleFolderOfAnotherKindStopsNothing(t *testing.T) {
	b := play(t, files{
		"old/init.lua": `print(require("locale.de"))`, "old/locale/de.lua": `return "Hallo"`,
		"old/locale/german.po": "x", "old/locale/de/LC_MESSAGES/old.po": "x",
	})
	b.prints("Hallo")
	b.complains(`german.po: warning: the file is not used, since "german" is not the code of a language`, "old.po: warning: the file is not used; a catalogue belongs")
	b.save(files{"old/locale/de.lua": `return "Servus"`})
	b.prints("Servus")
}
