// Package builtin holds the translations of the game's own text. `make generated` brings its catalogues up to date.
package builtin

import (
	"embed"
	"strings"
	"sync"

	"emberbox/engine/core/locale"
	"emberbox/engine/core/locale/po"
)

//go:embed *.po
var files embed.FS

// Catalogs translate locale.Engine's text. A test holds them to having no faults.
var Catalogs = sync.OnceValue(func() locale.Catalogs {
	all := locale.Catalogs{}
	entries, _ := files.ReadDir(".")
	for _, entry := range entries {
		data, _ := files.ReadFile(entry.Name())
		language := locale.Language(strings.TrimSuffix(entry.Name(), ".po"))
		catalog, _ := po.Read(data, locale.Engine, language)
		all[language] = []locale.Catalog{catalog}
	}
	return all
})
