package game

import (
	"slices"

	"emberbox/engine/core/locale"
	"emberbox/scripting/mod"
	"emberbox/scripting/problem"
)

// translatingMods gives the newest snapshot of each running mod. Saving a catalogue does not restart a mod, whose own
// snapshot may therefore be older.
func (g *Game) translatingMods() (mods []*mod.Mod) {
	newest := g.set.Mods
	if offer := g.Timeline.Loaded(); g.config.replay != nil && offer != nil {
		newest = offer.Mods
	}
	for _, s := range g.Host.Scripts() {
		if i := slices.IndexFunc(newest, func(m *mod.Mod) bool { return m.ID == s.Mod.ID }); i >= 0 {
			mods = append(mods, newest[i])
		} else {
			mods = append(mods, s.Mod)
		}
	}
	return mods
}

// shareCatalogs gives the server the mods' translations, if they may have changed.
func (g *Game) shareCatalogs() {
	mods := g.translatingMods()
	if slices.Equal(mods, g.translating) {
		return
	}
	g.translating = mods
	all := locale.Catalogs{}
	for _, m := range mods {
		for language, catalogs := range m.Catalogs {
			all[language] = append(all[language], catalogs...)
		}
	}
	for _, language := range all.Languages() {
		if wanted := all.For(language); len(locale.WithinLimits(wanted)) < len(wanted) {
			g.report(problem.WarningAt("", 0, "some catalogues for %s are left out: together they may have %d translations and %d MiB",
				language, locale.MaxEntries, locale.MaxBytes>>20))
		}
	}
	g.Server.SetCatalogs(all)
}
