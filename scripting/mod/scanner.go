package mod

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"emberbox/scripting/problem"
)

// Sources says where mods come from.
type Sources struct {
	Content    fs.FS  // the built-in base game, with init.lua at its top; used when ContentDir is ""
	ContentDir string // the base game on disk; its id is always BaseID
	ModsDir    string // may be missing, and may appear later
}

// Set is the result of a scan.
type Set struct {
	Mods []*Mod // one for each id: the base game, then the others by id
	// Broken lists the ids that are on disk but unreadable now, and so not in Mods. Their last good versions
	// should keep running.
	Broken   []string
	Problems []*problem.Problem
	Settings Settings // what packs ask for
}

// Scanner reads mods again and again, opening only the files that may have changed. It is for one goroutine.
type Scanner struct {
	from      Sources
	base      *source
	sources   map[string]*source // by name in the mods folder
	winners   map[string]*source // by id
	footprint *Footprint
}

// NewScanner makes a scanner that has not looked at the disk yet.
func NewScanner(from Sources) *Scanner {
	s := &Scanner{from: from, footprint: newFootprint()}
	if from.ContentDir != "" {
		s.base = &source{origin: origin{path: filepath.Clean(from.ContentDir), isBase: true}}
	} else if from.Content != nil {
		s.base = embeddedSource(from.Content)
	}
	return s
}

// Read reads the one mod at path. The mod is nil when one of the problems is an error.
func Read(path string) (*Mod, []*problem.Problem) {
	contents, problems := Open(path)
	if contents.Pack != nil {
		problems = append(problems, problem.At(path, 0, "this is a pack; name one of its mods"))
	}
	return contents.Mod, problems
}

// Scan returns what is on disk now. A mod that has not changed is the same *Mod as last time.
func (s *Scanner) Scan() Set {
	for {
		before, winners := readInstallState(s.from.ModsDir), s.winners
		set := s.scan(before)
		if before.equal(readInstallState(s.from.ModsDir)) {
			return set
		}
		s.winners = winners
	}
}

func (s *Scanner) scan(install installState) Set {
	s.footprint = newFootprint()
	set := Set{Settings: Settings{}}
	if s.base != nil {
		if s.from.ContentDir != "" {
			s.base.refresh(s.footprint.locate(s.from.ContentDir), s.footprint)
		}
		set.Problems = s.base.report()
		set.add(BaseID, s.base.mod)
	}
	problems := s.refreshModsFolder(install)
	set.Problems = append(set.Problems, problems...)
	if problem.AnyError(problems) {
		set.Broken = append(set.Broken, sortedKeys(s.winners)...)
		return set
	}
	claims := map[string][]*source{}
	for _, name := range sortedKeys(s.sources) {
		place := s.sources[name]
		set.Problems = append(set.Problems, place.report()...)
		for _, claimant := range append([]*source{place}, place.members...) {
			if id := claimant.id(); id != "" {
				claims[id] = append(claims[id], claimant)
			}
		}
	}
	winners := make(map[string]*source, len(claims))
	for _, id := range sortedKeys(claims) {
		winner, warnings := chooseCopy(claims[id], s.winners[id])
		winners[id] = winner
		set.Problems = append(set.Problems, warnings...)
		set.add(id, winner.mod)
	}
	s.winners = winners
	for _, name := range sortedKeys(s.sources) {
		if pack := s.sources[name].lastPack; pack != nil {
			set.applyPack(pack)
		}
	}
	return set
}

// Footprint tells where a change could alter the result of the latest scan.
func (s *Scanner) Footprint() *Footprint { return s.footprint }

func (set *Set) add(id string, m *Mod) {
	if m == nil {
		set.Broken = append(set.Broken, id)
	} else {
		set.Mods = append(set.Mods, m)
	}
}

// report returns copies, because the source keeps its problems for later scans.
func (s *source) report() (problems []*problem.Problem) {
	for _, kept := range s.problems {
		p := *kept
		p.Mod = s.id()
		problems = append(problems, &p)
	}
	for _, member := range s.members {
		problems = append(problems, member.report()...)
	}
	return problems
}

// refreshModsFolder updates s.sources, and returns the problems of the folder itself.
func (s *Scanner) refreshModsFolder(install installState) (problems []*problem.Problem) {
	if s.from.ModsDir == "" {
		return nil
	}
	entries, err := s.listModsFolder()
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return []*problem.Problem{unreadable(s.from.ModsDir, err)}
	}
	sources := make(map[string]*source, len(entries))
	byName := install.overlay(s.footprint.modsDir, entries)
	for _, name := range sortedKeys(byName) {
		entry := byName[name]
		path, located := filepath.Join(s.from.ModsDir, name), entry.located
		switch {
		case isLitter(name), !looksLikeMod(name) && !mayBeFolder(entry, located):
		case strings.EqualFold(name, manifestName):
			problems = append(problems, problem.WarningAt(path, 0, "ignored: a manifest belongs in a mod's own folder, beside its init.lua"))
		default:
			place := s.sources[name]
			if place == nil {
				place = &source{origin: origin{path: path}}
			}
			place.refresh(located, s.footprint)
			sources[name] = place
		}
	}
	s.sources = sources
	return problems
}

func (s *Scanner) listModsFolder() ([]fs.DirEntry, error) {
	info, real, err := s.footprint.follow(s.footprint.locate(s.from.ModsDir))
	if err != nil {
		return nil, err
	}
	if !info.IsDir() {
		s.footprint.await(real)
		return nil, errors.New("the mods folder is not a folder")
	}
	s.footprint.modsDir = real
	s.footprint.addFolder(real)
	return os.ReadDir(real)
}

// mayBeFolder is also true of a broken link, which has to be reported.
func mayBeFolder(entry fs.DirEntry, path string) bool {
	if entry.IsDir() || entry.Type().IsRegular() {
		return entry.IsDir()
	}
	info, err := os.Stat(path)
	return err != nil || info.IsDir()
}
