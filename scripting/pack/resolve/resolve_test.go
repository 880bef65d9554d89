package resolve

import (
	"fmt"
	"iter"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/Masterminds/semver/v3"

	"emberbox/scripting/mod"
)

// shelf offers releases in the order in which they were added.
type shelf struct {
	releases map[string][]*Release
	offered  int
}

// shelfOf reads lines like "frost 1.2 magic ^2 ?seasons ^1 !heat *", where ? is optional and ! a conflict.
func shelfOf(lines ...string) *shelf {
	s := &shelf{releases: map[string][]*Release{}}
	for _, line := range lines {
		words := strings.Fields(line)
		r := &Release{ID: words[0], Version: semver.MustParse(words[1])}
		for pair := range slices.Chunk(words[2:], 2) {
			list := map[byte]*[]mod.Relation{'?': &r.Optional, '!': &r.Conflicts}[pair[0][0]]
			if list == nil {
				list = &r.Requires
			}
			*list = append(*list, mod.Relation{ID: strings.TrimLeft(pair[0], "?!"), Range: mod.ParseRange(pair[1])})
		}
		s.releases[r.ID] = append(s.releases[r.ID], r)
	}
	return s
}

func (s *shelf) Releases(id string, _ []*Release) iter.Seq2[*Release, error] {
	return func(yield func(*Release, error) bool) {
		for _, r := range s.releases[id] {
			if s.offered++; !yield(r, nil) {
				return
			}
		}
	}
}

func (s *shelf) Searched([]*Release) string { return " on the shelf" }

func (s *shelf) solve(ids ...string) (map[string]*Release, error) {
	var requests []Request
	for _, id := range ids {
		requests = append(requests, Request{mod.Relation{ID: id, Range: mod.ParseRange("*")}, "you asked for"})
	}
	return Solve(s, requests)
}

func TestSolveChoosesOrExplains(t *testing.T) {
	for name, c := range map[string]struct {
		shelf []string
		want  string
	}{
		"newest":      {[]string{"a 2 b *", "a 1", "b 2", "b 1", "c 1"}, "a 2.0.0, b 2.0.0"},
		"backtracks":  {[]string{"a 1 b * c *", "b 2 d ^2", "b 1 d ^1", "c 1 d ^1", "d 2", "d 1"}, "a 1.0.0, b 1.0.0, c 1.0.0, d 1.0.0"},
		"sheds needs": {[]string{"a 2 b * gone *", "a 1", "b 1"}, "a 1.0.0"},
		"optional":    {[]string{"a 1 b * ?b ^1 ?c ^1", "b 2", "b 1", "c 1"}, "a 1.0.0, b 1.0.0"},
		"conflict":    {[]string{"a 1 b * c *", "b 2", "b 1", "c 1 !b ^2"}, "a 1.0.0, b 1.0.0, c 1.0.0"},
		"chain": {[]string{"a 1 b ^1 c *", "b 1 d ^2", "c 1 d ^1", "d 2", "d 1"}, `no version of d fits:
  you asked for a -> a 1.0.0 needs b ^1 -> b 1.0.0 needs d ^2
  you asked for a -> a 1.0.0 needs c -> c 1.0.0 needs d ^1
  but the versions of d on offer are 2.0.0, 1.0.0`},
		"late clash": {[]string{"a 1 b * c *", "b 1", "c 1 !b *"}, `no version of b fits:
  you asked for a -> a 1.0.0 needs b
  you asked for a -> a 1.0.0 needs c -> c 1.0.0 conflicts with b
  so b 1.0.0 will not do, and nothing else meets them all`},
		"two reasons": {[]string{"a 2 gone *", "a 1 b ^2", "b 1"}, `no version of gone fits:
  you asked for a -> a 2.0.0 needs gone
  but gone was not found on the shelf
with other versions, no version of b fits:
  you asked for a -> a 1.0.0 needs b ^2
  but the versions of b on offer are 1.0.0`},
	} {
		chosen, err := shelfOf(c.shelf...).solve("a")
		var titles []string
		for _, id := range slices.Sorted(maps.Keys(chosen)) {
			titles = append(titles, chosen[id].title())
		}
		if err != nil {
			titles = []string{err.Error()}
		}
		if got := strings.Join(titles, ", "); got != c.want {
			t.Errorf("%s: got\n%s\nwant\n%s", name, got, c.want)
		}
	}
}

func consistent(chosen map[string]*Release) bool {
	for _, r := range chosen {
		for _, d := range r.demands() {
			if other := chosen[d.ID]; other == nil && d.verb == needs || other != nil && !d.allows(other) {
				return false
			}
		}
	}
	return chosen["m0"] != nil && chosen["m1"] != nil
}

func TestSolveAgreesWithTryingEverything(t *testing.T) {
	const mods, versions, cases = 5, 3, 120
	random, solvable := rand.New(rand.NewPCG(1, 2)), 0
	for range cases {
		var lines []string
		for i := range mods * versions {
			line := fmt.Sprintf("m%d %d", i/versions, versions-i%versions)
			for range 1 + random.IntN(4) {
				line += fmt.Sprintf(" %sm%d %s%d", []string{"", "", "?", "!"}[random.IntN(4)], random.IntN(mods), []string{"=", ">=", "<"}[random.IntN(3)], 1+random.IntN(versions))
			}
			lines = append(lines, line)
		}
		s, tried := shelfOf(lines...), map[string]*Release{}
		var exists func(i int) bool
		exists = func(i int) bool {
			if i == mods {
				return consistent(tried)
			}
			id := fmt.Sprint("m", i)
			found := slices.ContainsFunc(s.releases[id], func(r *Release) bool { tried[id] = r; return exists(i + 1) })
			delete(tried, id)
			return found || i > 1 && exists(i+1)
		}
		chosen, err := s.solve("m0", "m1")
		if want := exists(0); want != (err == nil) || want && !consistent(chosen) {
			t.Fatalf("solvable is %t, but got %v, %v for\n%s", want, chosen, err, strings.Join(lines, "\n"))
		} else if want {
			solvable++
		}
	}
	if solvable < cases/5 || solvable > cases*4/5 {
		t.Errorf("%d of %d cases are solvable, so one outcome is hardly tested", solvable, cases)
	}
}

// twoHundred has 200 mods of 10 versions each. needs gives the relations of one version.
func twoHundred(needs func(i, version int) string) *shelf {
	var lines []string
	for i := range 200 {
		for version := 10; version > 0; version-- {
			line := fmt.Sprintf("m%d %d ", i, version)
			if i < 199 {
				line += needs(i, version)
			}
			lines = append(lines, line)
		}
	}
	return shelfOf(lines...)
}

var largeCases = []struct {
	name  string
	needs func(i, version int) string
	want  string // the version of m0
}{
	{"newest_fits", func(i, _ int) string { return fmt.Sprintf("m%d >=3 m%d *", i+1, min(i+7, 199)) }, "10.0.0"},
	// Only the far end of the chain shows that the oldest of everything is needed.
	{"backtracking", func(i, version int) string {
		return fmt.Sprintf("m%d >=%d%s", i+1, version, map[int]string{198: " !m199 >1"}[i])
	}, "1.0.0"},
	// Each of the 10^198 ways through fails at the end.
	{"unsolvable", func(i, _ int) string { return fmt.Sprintf("m%d *%s", i+1, map[int]string{198: " gone *"}[i]) }, ""},
}

func TestTwoHundredModsTakeFewSteps(t *testing.T) {
	for _, c := range largeCases {
		s := twoHundred(c.needs)
		chosen, err := s.solve("m0")
		if c.want == "" && !strings.Contains(fmt.Sprint(err), "gone was not found") || c.want != "" && (len(chosen) != 200 || chosen["m0"].version() != c.want) {
			t.Errorf("%s: %d chosen, %v", c.name, len(chosen), err)
		}
		if s.offered > 200*10*10 {
			t.Errorf("%s: %d steps", c.name, s.offered)
		}
	}
}

func TestHopelessSearchStopsAtItsLimit(t *testing.T) {
	s := &solver{index: shelfOf("a 1"), queue: []string{"a"}, steps: maxSteps}
	if _, err := s.decide(0); !strings.Contains(fmt.Sprint(err), "limit of 1000000 tries") {
		t.Errorf("got %v", err)
	}
}

func BenchmarkSolve200(b *testing.B) {
	for _, c := range largeCases {
		b.Run(c.name, func(b *testing.B) {
			s := twoHundred(c.needs)
			for b.Loop() {
				if _, err := s.solve("m0"); (err == nil) != (c.want != "") {
					b.Fatal(err)
				}
			}
		})
	}
}
