package resolve

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

const (
	maxReasons  = 3
	maxChains   = 6
	maxVersions = 8
)

// reason is one obstacle, kept as data because most are overcome and never printed.
type reason struct {
	id       string
	chains   [][]demand // each from the demand on id back to a request
	releases []*Release // that are on offer, when none fits
	verdict  string
}

func (e *deadEnd) addReasons(reasons []reason) {
	for _, r := range reasons {
		if len(e.reasons) < maxReasons && !slices.ContainsFunc(e.reasons, func(known reason) bool { return known.id == r.id }) {
			e.reasons = append(e.reasons, r)
		}
	}
}

func (s *solver) nothingFits(id string, releases, by []*Release) reason {
	r := reason{id: id, releases: releases, chains: s.chains(s.demands[id], releases)}
	if len(releases) == 0 {
		r.verdict = fmt.Sprintf("but %s was not found%s", id, s.index.Searched(by))
	}
	return r
}

func (s *solver) unusable(release *Release) reason {
	return reason{id: release.ID, chains: s.chains(s.demands[release.ID], nil), verdict: "but " + release.title() + " " + release.Unusable}
}

func (s *solver) clash(d demand, chosen *Release) reason {
	chains := append(s.chains(s.demands[d.ID], nil), s.chain(d))
	return reason{id: d.ID, chains: chains, verdict: "so " + chosen.title() + " will not do, and nothing else meets them all"}
}

// chains tells why a mod is wanted, and traces the demands that rule out any of some releases, or else those that narrow it.
func (s *solver) chains(demands []demand, releases []*Release) (chains [][]demand) {
	first := slices.IndexFunc(demands, func(d demand) bool { return d.verb == needs })
	told := map[string]bool{"*": true}
	for i, d := range demands {
		matters := releases == nil || d.by != nil && d.by.Pack || slices.ContainsFunc(releases, func(r *Release) bool { return !d.allows(r) })
		if versions := d.Range.String(); i == first || matters && len(chains) < maxChains && (!told[versions] || d.verb == conflictsWith) {
			chains, told[versions] = append(chains, s.chain(d)), true
		}
	}
	return chains
}

func (s *solver) chain(d demand) []demand {
	chain := []demand{d}
	for d.by != nil {
		demands := s.demands[d.by.ID]
		d = demands[slices.IndexFunc(demands, func(d demand) bool { return d.verb == needs })]
		chain = append(chain, d)
	}
	return chain
}

func (r *Release) title() string { return r.ID + " " + r.version() }

func (r *Release) version() string {
	if r.Note != "" {
		return r.Version.String() + " (" + r.Note + ")"
	}
	return r.Version.String()
}

func (d demand) String() string {
	if d.by == nil {
		return d.why + " " + d.Describe()
	}
	verbs := [...]string{needs: "needs", worksWith: "works only with", conflictsWith: "conflicts with"}
	text := d.by.title() + " " + verbs[d.verb] + " " + d.Describe()
	for _, listed := range d.by.Listed {
		if listed.ID == d.ID && listed.Range.String() != d.Range.String() {
			text += ", or another pack's " + listed.Describe()
		}
	}
	return text
}

func explain(reasons []reason) error {
	var text strings.Builder
	for i, r := range reasons {
		if i == 0 {
			fmt.Fprintf(&text, "no version of %s fits:", r.id)
		} else {
			fmt.Fprintf(&text, "\nwith other versions, no version of %s fits:", r.id)
		}
		for _, chain := range r.chains {
			var steps []string
			for _, d := range slices.Backward(chain) {
				steps = append(steps, d.String())
			}
			fmt.Fprintf(&text, "\n  %s", strings.Join(steps, " -> "))
		}
		if r.verdict == "" {
			r.verdict = "but the versions of " + r.id + " on offer are " + listVersions(r.releases)
		}
		fmt.Fprintf(&text, "\n  %s", r.verdict)
	}
	return errors.New(text.String())
}

func listVersions(releases []*Release) string {
	var versions []string
	for _, release := range releases {
		if !slices.Contains(versions, release.version()) {
			versions = append(versions, release.version())
		}
	}
	if extra := len(versions) - maxVersions; extra > 0 {
		return fmt.Sprintf("%s and %d more", strings.Join(versions[:maxVersions], ", "), extra)
	}
	return strings.Join(versions, ", ")
}
