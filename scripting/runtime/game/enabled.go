package game

import (
	"fmt"
	"slices"

	"emberbox/engine/world/library"
	"emberbox/scripting/mod"
	"emberbox/scripting/runtime/timeline"
)

// recallDisabled reads which mods a saved world has switched off.
func (g *Game) recallDisabled() {
	if g.config.Store == nil {
		return
	}
	info, err := library.ReadInfo(g.config.Store.Dir)
	g.disabled = slices.DeleteFunc(info.Disabled, func(id string) bool { return id == mod.BaseID })
	if err != nil {
		g.warn(fmt.Sprintf("%v; all mods are on", err))
	}
}

// SetEnabled says whether a mod is loaded or taken for removed. A saved world remembers it.
func (g *Game) SetEnabled(id string, enabled bool) error {
	if g.config.replay != nil {
		return timeline.ErrReadOnly
	}
	if err := g.Host.MayEnable(id, enabled); err != nil {
		return err
	}
	g.disabled = slices.DeleteFunc(slices.Clone(g.disabled), func(other string) bool { return other == id })
	news := "Enabled " + id
	if !enabled {
		g.disabled, news = append(g.disabled, id), "Disabled "+id
	}
	g.offer(nil)
	g.toast(news)
	if g.config.Store == nil {
		return nil
	}
	if err := library.UpdateInfo(g.config.Store.Dir, func(info *library.Info) { info.Disabled = g.disabled }); err != nil {
		g.warn(fmt.Sprintf("%s only until the game is closed: %v", news, err))
	}
	return nil
}
