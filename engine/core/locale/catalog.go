package locale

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
