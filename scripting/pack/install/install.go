package install

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"

	"emberbox/scripting/mod"
	"emberbox/scripting/pack/archive"
	"emberbox/scripting/pack/resolve"
	"emberbox/scripting/pack/source"
)

const anyVersion = "*"

// Install adds the package that a SOURCE or an id names, and what it needs. Other packages keep their versions if they can.
func (f Folder) Install(ctx context.Context, text string) (Report, error) {
	command, err := f.installing(text)
	if err != nil {
		return Report{}, err
	}
	return f.change(ctx, command)
}

// parse takes an id for a path if there is one, unless the command has named an index.
func (f Folder) parse(text string) (source.Ref, error) {
	ref, err := source.Parse(text)
	if listed, isID, idErr := source.ParseID(text); isID && f.Indexes != nil && (err != nil || f.IndexesNamed) {
		return listed, idErr
	}
	return ref, err
}

func (f Folder) installing(text string) (command, error) {
	ref, err := f.parse(text)
	if err != nil {
		return nil, err
	}
	return func(s *session) error {
		offers, err := s.finder.Offers(ref)
		if err != nil {
			return err
		}
		id, versions := offers[0].ID, cmp.Or(ref.Range, anyVersion)
		search := s.search()
		search.Settled[id] = offers
		chosen, err := search.Solve(s.requests(resolve.Request{Relation: relation(id, versions), Why: "you asked for"}))
		if err != nil {
			return err
		}
		return s.adopt(search, chosen, map[string]string{id: versions})
	}, nil
}

// Update moves some packages, or all when none is named, to the newest versions that fit.
func (f Folder) Update(ctx context.Context, ids []string) (Report, error) {
	return f.change(ctx, updating(ids))
}

func updating(ids []string) command {
	return func(s *session) error {
		if err := s.checkOurs(ids); err != nil {
			return err
		}
		search := s.search()
		search.RefreshMembers = true
		for _, id := range sorted(s.lock) {
			named := slices.Contains(ids, id)
			switch packs := s.lock.packsOf(id); {
			case len(packs) > 0 && named:
				return fmt.Errorf("%s is in the pack %s, which decides its version; update %[2]s", id, packs[0])
			case s.own[id] != nil && named:
				return fmt.Errorf("%s: this is your own copy of %s, which an update would hide; move it out of %s first", s.own[id].Path, id, s.Dir)
			case s.own[id] == nil && !s.edited(id) && len(packs) == 0:
				search.Refresh[id] = named || len(ids) == 0
			}
		}
		chosen, err := search.Solve(s.requests())
		if err != nil {
			return err
		}
		for _, id := range sorted(chosen) {
			if search.Refresh[id] {
				s.noteHeldBack(search, chosen[id])
			}
		}
		return s.adopt(search, chosen, nil)
	}
}

func (s *session) noteHeldBack(search *source.Search, chosen *source.Offer) {
	if chosen.Gone() {
		s.note("%s cannot be updated, because %s is gone; install a newer version from where it is now", chosen.ID, chosen.Source)
	}
	upgrades, _ := search.Upgrades(chosen.ID) // solving has asked already
	if len(upgrades) == 0 || !upgrades[0].Version.GreaterThan(chosen.Version) {
		return
	}
	trial := *search
	trial.Settled = maps.Clone(search.Settled)
	trial.Settled[chosen.ID] = upgrades[:1]
	if _, err := trial.Solve(s.requests()); err != nil {
		s.note("%s %s is held back, since %v", chosen.ID, upgrades[0].Version, err)
	}
}

// Restore makes the folder match a lockfile, byte for byte. An empty path means the folder's own.
func (f Folder) Restore(ctx context.Context, path string) (Report, error) {
	path = cmp.Or(path, filepath.Join(f.Dir, mod.LockName))
	return f.change(ctx, func(s *session) error {
		next, err := readLock(path)
		if errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("%s: there is no such lockfile; name a zip, a folder, a URL or a registry's mod to install", path)
		} else if err != nil {
			return err
		}
		s.rebase(next, filepath.Dir(path))
		s.noteOwnCopies(sorted(next))
		return s.apply(next, func(e Entry) (*archive.Archive, error) {
			// A whole mods folder that was copied needs no network.
			if beside := filepath.Join(filepath.Dir(path), e.fileName()); digestOf(beside) == e.Digest {
				return readInstalled(beside, e)
			}
			return s.refetch(e)
		})
	})
}

func readInstalled(path string, e Entry) (*archive.Archive, error) {
	if e.Kind == archive.KindMod {
		return source.ReadZip(path)
	}
	contents, problems := mod.Open(path)
	return &archive.Archive{Metadata: archive.Metadata{Summary: e.Summary}, Contents: contents, Key: e.Key}, archive.Errors(problems)
}

func (s *session) refetch(e Entry) (*archive.Archive, error) {
	a, err := s.finder.Installed(e.Summary, s.sourceOf(e), e.InPack).Fetch()
	if err != nil {
		return nil, fmt.Errorf("cannot get %s: %w", e.Title(), err)
	}
	return a, nil
}

// adopt installs the chosen offers. What nothing needs any longer goes.
func (s *session) adopt(search *source.Search, chosen map[string]*source.Offer, requested map[string]string) error {
	if s.review != nil {
		steps, download, err := s.steps(search, chosen, requested)
		if err != nil {
			return err
		}
		if goOn, err := s.review(steps, download); !goOn {
			return err
		}
	}
	next, fetched := lock{}, map[string]*archive.Archive{}
	var needed []string
	for _, id := range sorted(chosen) {
		o := chosen[id]
		old, locked := s.lock[id]
		for _, need := range o.Requires {
			needed = append(needed, need.ID)
		}
		if o.Source == "" || o == search.Installed[id] {
			if locked {
				next[id], needed = old, append(needed, id)
			}
			continue
		}
		a, err := o.Fetch()
		if err != nil {
			return err
		}
		e := s.withSource(Entry{
			Summary: a.Summary, Requested: cmp.Or(requested[id], old.Requested),
			InPack: o.InPack, Digest: mod.Digest(a.Installed()), Key: a.Key,
		}, o.Source)
		if o.InPack != "" && old.InPack == "" && old.Digest == e.Digest {
			e = old // its own source will still have updates when the pack has gone
		}
		next[id], fetched[id] = e, a
	}
	slices.Sort(needed)
	s.noteOwnCopies(slices.DeleteFunc(slices.Compact(needed), func(id string) bool { return fetched[id] != nil }))
	err := s.apply(next, func(e Entry) (*archive.Archive, error) {
		if a := fetched[e.ID]; a != nil {
			return a, nil
		}
		return s.refetch(e)
	})
	if err == nil {
		s.noteSubstitutes(next, func(id string) bool { return search.RefreshMembers || fetched[id] != nil })
	}
	return err
}

func (s *session) noteOwnCopies(ids []string) {
	for _, id := range ids {
		if m := s.own[id]; m != nil {
			s.note("Using your own %s for %s; the lockfile does not cover it", m.Path, id)
		} else if s.edited(id) {
			s.note("Keeping %s as you edited it", s.path(s.lock[id].fileName()))
		}
	}
}
