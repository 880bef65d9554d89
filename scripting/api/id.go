package api

import (
	"strings"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/suggest"
	"emberbox/scripting/problem"
)

// mustExist raises an error unless an id names a definition of one of some kinds.
func (c Call) mustExist(id defs.ID, kinds ...defs.Kind) {
	if !c.World.Registry.Has(id, kinds...) {
		c.Script.VM.Charge(c.L, 10_000)
		c.Fail("%s", Unknown(c.World.Registry, id, kinds))
	}
}

// Unknown says that an id does not exist, and what may have been meant: one of the registry's, or another candidate.
func Unknown(r *defs.Registry, id defs.ID, kinds []defs.Kind, candidates ...defs.ID) problem.Text {
	if id == defs.AirID {
		return problem.Textf(`"air" is the absence of a block, and cannot be used here`)
	}
	if block := r.Block(id.Plain()); block != nil && id != id.Plain() {
		return unknownStates(block, id, kinds)
	}
	for _, kind := range kinds {
		candidates = append(candidates, r.IDs(kind)...)
	}
	what := string(kinds[0])
	if len(kinds) > 1 {
		what = "id"
	}
	if _, actual := r.Thing(id); actual != "" && len(kinds) > 1 {
		return problem.Textf("%q is a %s, which cannot be used here", id, actual)
	}
	return problem.Textf("unknown %s %.80q%s", what, id, Suggest(id, candidates)).As(problem.UnknownID, string(id))
}

// Suggest offers the same name in another mod, since forgetting "base:" is the usual slip, or else a near spelling.
func Suggest(id defs.ID, candidates []defs.ID) suggest.Hint {
	_, name, _ := strings.Cut(string(id), ":")
	var names []string
	owners := map[string]defs.ID{}
	for _, candidate := range candidates {
		_, other, _ := strings.Cut(string(candidate), ":")
		if owners[other] == "" || candidate.Mod() == id.Mod() {
			owners[other] = candidate
		}
		names = append(names, other)
	}
	if nearest := suggest.Nearest(name, names); nearest != "" {
		return suggest.Hint{Meant: string(owners[nearest])}
	}
	return suggest.Hint{}
}
