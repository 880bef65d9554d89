package mod

import (
	"cmp"
	"slices"

	"emberbox/scripting/problem"
)

// chooseCopy picks among the places that claim one id: the highest version, then a folder before a script before
// a zip before a pack, then the shortest name. The winner is unreadable when all are, or when it was in use before it broke:
// a slip in the copy that is being edited must not swap another one in.
func chooseCopy(copies []*source, previous *source) (winner *source, warnings []*problem.Problem) {
	readable := slices.DeleteFunc(slices.Clone(copies), func(s *source) bool { return s.mod == nil })
	if slices.Contains(copies, previous) && previous.mod == nil && previous.lastGood != nil {
		return previous, nil
	}
	if len(readable) == 0 {
		return copies[0], nil
	}
	winner = slices.MinFunc(readable, func(a, b *source) int {
		return cmp.Or(b.mod.Version.Compare(a.mod.Version), cmp.Compare(a.rank(), b.rank()), cmp.Compare(len(a.path), len(b.path)))
	})
	for _, loser := range readable {
		// Packs often share a mod. applyPack says if the newer copy does not suit one.
		shared := loser.inPack && (loser.mod.Hash == winner.mod.Hash || winner.inPack && winner.mod.Version.GreaterThan(loser.mod.Version))
		if loser != winner && !shared {
			warning := problem.WarningAt(loser.path, 0, "not loaded: %s is also the mod %q, and %s; remove one of them",
				winner.path, winner.mod.ID, whyItWins(winner, loser))
			warning.Mod = winner.mod.ID
			warnings = append(warnings, warning)
		}
	}
	return winner, warnings
}

func (o origin) rank() form {
	if o.inPack {
		return packFileForm
	}
	return o.form
}

func whyItWins(winner, loser *source) string {
	switch {
	case !winner.mod.Version.Equal(loser.mod.Version):
		return "version " + winner.mod.Version.String() + " wins over " + loser.mod.Version.String()
	case winner.inPack != loser.inPack:
		return "at the same version a mod by itself wins over one in a pack"
	case winner.form != loser.form && !winner.inPack:
		forms := [...]string{folderForm: "a folder", scriptForm: "a script", zipForm: "a zip"}
		return "at the same version " + forms[winner.form] + " wins over " + forms[loser.form]
	}
	return "at the same version the shorter or earlier name wins"
}
