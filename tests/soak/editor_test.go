package soak

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strconv"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/locale"
)

var examples = []string{
	"bounty", "cart", "coins", "fire_mace", "merchant", "minimap", "pet", "rock_crab", "sky_isles", "thunder_mace", "toadstool_king",
	"whirlwind", "wires",
}

// editor is the modder, who saves files while the game runs.
type editor struct {
	*soak
	random    *rand.Rand
	restTicks int // after each edit

	base, patient *source
	sources       []*source // that get good edits
	edits         int
}

// source is a Lua file that is edited. Its edition is in a definition, so that clients show which one they have.
type source struct {
	mod, path string
	original  []byte
	addition  string
	edition   int
}

func (s *source) text() string {
	return fmt.Sprintf("ember.item(\"edition\", { description = \"%d\" })\n%s%s", s.edition, s.original, s.addition)
}

func (s *source) shownOn(shown *screen) bool {
	item := shown.registry.Item(defs.ID(s.mod + ":edition"))
	return item != nil && locale.Source(item.Description) == strconv.Itoa(s.edition)
}

// install makes editable copies of the base game and the mods.
func (e *editor) install() error {
	err := errors.Join(os.CopyFS(e.contentDir(), os.DirFS("../../content")), os.CopyFS(e.modsDir(), os.DirFS("testdata/mods")))
	for _, id := range examples {
		err = errors.Join(err, os.CopyFS(filepath.Join(e.modsDir(), id), os.DirFS("../../examples/"+id)))
	}
	e.base = &source{mod: "base", path: filepath.Join(e.contentDir(), "weapons", "sword.lua")}
	e.sources = []*source{e.base}
	for _, id := range []string{"keeper", "thunder_mace", "patient"} {
		e.sources = append(e.sources, &source{mod: id, path: filepath.Join(e.modsDir(), id, "init.lua")})
	}
	e.patient = e.sources[len(e.sources)-1]
	for _, s := range e.sources {
		var unread error
		s.original, unread = os.ReadFile(s.path)
		err = errors.Join(err, unread, e.save(s.path, s.text()))
	}
	return errors.Join(err, e.save(filepath.Join(filepath.Dir(e.patient.path), "statue.vox"), oneVoxel))
}

// save replaces a file at one stroke, so that the game never sees a state that was not meant.
func (e *editor) save(path, text string) error {
	draft := filepath.Join(e.dir, "draft")
	return errors.Join(os.WriteFile(draft, []byte(text), 0o600), os.Rename(draft, path))
}

// round makes every kind of broken edit, mends it, and follows it with a good one.
func (e *editor) round() error {
	for turn, i := range e.random.Perm(len(faults)) {
		if err := e.breakAndMend(faults[i]); err != nil {
			return fmt.Errorf("%s: %w", faults[i].name, err)
		}
		if err := e.improve(e.sources[turn%len(e.sources)]); err != nil {
			return err
		}
	}
	if err := e.reshapeLand(40); err != nil {
		return err
	}
	return e.takeAwayAndPutBack()
}

// reshapeLand is a good edit after which the server and the clients make the land anew.
func (e *editor) reshapeLand(snowLine int) error {
	e.base.addition = fmt.Sprintf("ember.patch(\"world\", { terrain = { snow_line = %d } })\n", snowLine)
	return e.improve(e.base)
}

func (e *editor) improve(s *source) error {
	e.edits++
	s.edition = e.edits
	if err := e.save(s.path, s.text()); err != nil {
		return err
	}
	return e.settle("good edit", "an edit of "+s.mod, e.wholeAndCurrent)
}

func (e *editor) breakAndMend(f fault) error {
	s := e.patient
	if f.file == "" && e.random.IntN(3) == 0 {
		s = e.base
	}
	path := s.path
	if f.file != "" {
		path = filepath.Join(filepath.Dir(path), f.file)
	}
	good, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	problem := regexp.MustCompile(regexp.QuoteMeta(filepath.Base(path)) + f.report)
	e.reports.expect(problem)
	if err := e.save(path, f.spoil(string(good))); err != nil {
		return err
	}
	if err := e.settle("broken edit, "+f.name, "the problem in "+path, func(shown *screen) bool {
		return e.current(shown) && e.reports.satisfied() &&
			len(shown.problems) == 1 && problem.MatchString(shown.problems[0].Place+": "+shown.problems[0].Message)
	}); err != nil {
		return err
	}
	if err := e.save(path, string(good)); err != nil {
		return err
	}
	return e.settle("mend", "the mending of "+path, e.wholeAndCurrent)
}

func (e *editor) takeAwayAndPutBack() error {
	folder, attic := filepath.Dir(e.patient.path), filepath.Join(e.dir, "attic")
	if err := os.Rename(folder, attic); err != nil {
		return err
	}
	if err := e.settle("mod deleted", "the loss of a mod", func(shown *screen) bool { return !e.patient.shownOn(shown) }); err != nil {
		return err
	}
	// It comes back as new files, which need new watches.
	draft := filepath.Join(e.dir, "draft folder")
	if err := errors.Join(os.CopyFS(draft, os.DirFS(attic)), os.RemoveAll(attic), os.Rename(draft, folder)); err != nil {
		return err
	}
	return e.settle("mod put back", "the return of a mod", e.wholeAndCurrent)
}

// settle waits until every player is shown the effect of an edit, counts it as of some kind, and rests.
func (e *editor) settle(kind, what string, shows func(*screen) bool) error {
	for _, p := range e.players {
		if err := e.await(p.name+" to be shown "+what, func() bool {
			shown := p.shown.Load()
			return shown != nil && shows(shown)
		}); err != nil {
			return err
		}
	}
	e.tally.add(kind, 1)
	return e.await("some ticks", e.server.after(e.restTicks))
}

// current reports whether the last good edition of every source is the one in play.
func (e *editor) current(shown *screen) bool {
	for _, s := range e.sources {
		if !s.shownOn(shown) {
			return false
		}
	}
	return true
}

func (e *editor) wholeAndCurrent(shown *screen) bool {
	return len(shown.problems) == 0 && e.current(shown)
}
