package locale

import (
	"maps"
	"slices"
)

// Limits on the translations of one language, for all mods together.
const (
	MaxEntries      = 1 << 16
	MaxBytes        = 8 << 20
	MaxCatalogs     = 4096
	MaxTextBytes    = 8 << 10 // of one source or translation
	MaxForms        = 8
	MaxPluralLength = 512 // bytes of a rule
)

// Catalog translates one mod's text into one language. It never changes.
type Catalog struct {
	Mod        string
	PluralRule string // as in gettext's Plural-Forms, after "plural="; "" is the rule of English
	Entries    []Entry
}

// Entry is one translation.
type Entry struct {
	_      struct{} `cbor:",toarray"`
	Source string
	Plural bool
	Forms  []string // one, or one for each plural form
}

// Bytes is the size of its text.
func (e *Entry) Bytes() int {
	bytes := len(e.Source)
	for _, form := range e.Forms {
		bytes += len(form)
	}
	return bytes
}

// Catalogs holds those of many mods and languages. Within a language, a later one wins.
type Catalogs map[Language][]Catalog

// For gives all that serve a reader of a language, in the order for NewTranslator.
func (all Catalogs) For(language Language) (catalogs []Catalog) {
	for _, fallback := range slices.Backward(language.Fallbacks()) {
		catalogs = append(catalogs, all[fallback]...)
	}
	return catalogs
}

// Languages lists those that have a catalogue, in order.
func (all Catalogs) Languages() []Language { return slices.Sorted(maps.Keys(all)) }

// WithinLimits leaves out the catalogues that do not fit beside those before them.
func WithinLimits(catalogs []Catalog) (kept []Catalog) {
	entries, bytes := 0, 0
	for _, catalog := range catalogs {
		size := len(catalog.Mod) + len(catalog.PluralRule)
		for i := range catalog.Entries {
			size += catalog.Entries[i].Bytes()
		}
		if len(kept) < MaxCatalogs && entries+len(catalog.Entries) <= MaxEntries && bytes+size <= MaxBytes {
			kept, entries, bytes = append(kept, catalog), entries+len(catalog.Entries), bytes+size
		}
	}
	return kept
}
