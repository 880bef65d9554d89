package source

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"emberbox/scripting/mod"
	"emberbox/scripting/pack/archive"
	"emberbox/scripting/pack/resolve"
	"emberbox/scripting/problem"
)

// Gathered is a pack with a version chosen for each mod that it lists, and for all that those need.
type Gathered struct {
	Mods []*mod.Mod // by id, under the paths where they were found

	pack   *mod.Pack
	offers []*Offer
}

// Gather looks among a pack's own mods, then in its sources, then in the mods folder.
func (f *Finder) Gather(pack *mod.Pack) (*Gathered, error) {
	file := pack.Manifest.File
	search := Search{Finder: f, Settled: map[string][]*Offer{}, Advice: "; name its folder or registry in sources = [...]"}
	for _, member := range pack.Members {
		o := Described(archive.Describe(member.Mod).Summary, "")
		o.Local, o.fetch = member.Mod, func() (*archive.Archive, error) {
			if member.Zip != nil {
				return archive.Open(member.Path, member.Zip)
			}
			return archive.OfMod(member.Mod, f.Options)
		}
		search.Settled[o.ID] = bestFirst(append(search.Settled[o.ID], o))
	}
	for _, text := range pack.Sources {
		place, err := ParsePlace(strings.ReplaceAll(text, `\`, "/"), filepath.Dir(file))
		if err != nil {
			return nil, problem.At(file, pack.SourcesLine, "sources: %v", err)
		}
		search.Places = append(search.Places, place)
	}
	search.Places = append(search.Places, Place{location: f.ModsDir})

	var requests []resolve.Request
	for _, wanted := range pack.Manifest.Dependencies {
		if wanted.ID != mod.BaseID {
			requests = append(requests, resolve.Request{Relation: wanted, Why: fmt.Sprintf("line %d lists", wanted.Line)})
		}
	}
	chosen, err := search.Solve(requests)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	g := &Gathered{pack: pack}
	for _, id := range slices.Sorted(maps.Keys(chosen)) {
		o := chosen[id]
		if o.Pack || id == pack.ID {
			return nil, problem.At(file, 0, "%s is the id of a pack, and a pack holds only mods", id)
		}
		a, err := o.Fetch()
		if err != nil {
			return nil, err
		}
		g.offers, g.Mods = append(g.offers, o), append(g.Mods, cmp.Or(o.Local, a.Mod))
	}
	return g, nil
}

// Pack makes the zip.
func (g *Gathered) Pack(options archive.Options) (*archive.Archive, error) {
	var members []*archive.Archive
	for _, o := range g.offers {
		members = append(members, o.fetched)
	}
	return archive.OfPack(g.pack, members, options)
}
