package sim

import (
	"slices"
	"strings"

	"emberbox/engine/core/defs"
)

// releasedMark comes before the Identity of an account whose name anyone may take. No script can tell.
const releasedMark = "released:"

// Holder is the identity whose account it is, and whether its name has been released.
func (a *Account) Holder() (identity string, released bool) {
	return strings.CutPrefix(a.Identity, releasedMark)
}

// HasPrivilege is true of every one for an operator.
func (p *Player) HasPrivilege(id defs.ID) bool {
	return p.Online && (p.Operator || slices.Contains(p.Privileges, id))
}

// MayRun reports whether a chat command is for this player.
func (p *Player) MayRun(command *defs.Command) bool {
	return p.Operator || !command.OperatorsOnly && (command.Privilege == "" || p.HasPrivilege(command.Privilege))
}

// AccountOf finds a player's creature, whether or not they are online, or gives nil.
func (w *World) AccountOf(name string) *Entity {
	i := slices.IndexFunc(w.all, func(e *Entity) bool { return e.Player != nil && !e.Gone && strings.EqualFold(e.Player.Name, name) })
	if i < 0 {
		return nil
	}
	return w.all[i]
}

// NameFor gives a name as the world spells it, unless it is someone else's. identity is whatever proves who a player is;
// "" is the world's owner, at its own machine. A name belongs to the identity that first used it.
func (w *World) NameFor(name, identity string) (_ string, theirs bool) {
	if e := w.AccountOf(name); e != nil {
		holder, _ := e.Player.Holder()
		return e.Player.Name, identity == "" || identity == holder
	}
	return name, true
}

// releaseName keeps all that the player has, in case they are the first to come for the name again.
func (w *World) releaseName(name string) {
	if e := w.AccountOf(name); e != nil {
		holder, _ := e.Player.Holder()
		e.Player.Identity = releasedMark + holder
	}
}

// deleteAccount removes the creature of a player who is away.
func (w *World) deleteAccount(name string) {
	if e := w.AccountOf(name); e != nil && !e.Player.Online {
		w.remove(e)
	}
}
