package install

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"emberbox/engine/core/suggest"
	"emberbox/scripting/mod"
	"emberbox/scripting/pack/archive"
)

// Remove takes out some packages, and those that were installed only for their sake.
// It succeeds without a network, which it uses only to give a pack its own version of a shared mod again.
func (f Folder) Remove(ctx context.Context, ids []string) (Report, error) {
	return f.change(ctx, func(s *session) error {
		if err := s.checkOurs(ids); err != nil {
			return err
		}
		staying := s.staying(ids)
		for _, id := range ids {
			if users := s.neededBy(id, staying); len(users) > 0 && s.own[id] == nil {
				return fmt.Errorf("%s is needed by %s; remove them with it, or first", id, strings.Join(users, ", "))
			}
		}
		next := maps.Clone(s.lock)
		maps.DeleteFunc(next, func(id string, _ Entry) bool { return !staying[id] || slices.Contains(ids, id) })
		if s.losesSharedCopy(next) {
			err := s.returnToPacks(next)
			if committed := digestOf(s.path(mod.PendingFolder)) != ""; err == nil || committed {
				return err
			}
			s.Report = Report{}
			s.note("The other packs keep the versions that they shared, since %v", err)
		}
		files := map[string][]byte{}
		s.dropUnwanted(next, files)
		return s.save(next, s.pins, files)
	})
}

// checkOurs refuses ids that were not installed, or that were edited since.
func (s *session) checkOurs(ids []string) error {
	for _, id := range ids {
		switch e, locked := s.lock[id]; {
		case s.edited(id):
			return fmt.Errorf("%s: you have edited this, so it is left alone; move or delete it yourself", s.path(e.fileName()))
		case locked:
		case s.own[id] != nil:
			return fmt.Errorf("%s: you put this here yourself, so it is left alone%s", s.own[id].Path, s.usersOf(id))
		default:
			return fmt.Errorf("%q is not installed in %s%s", id, s.Dir, suggest.DidYouMean(id, sorted(s.lock)))
		}
	}
	return nil
}

func (s *session) usersOf(id string) string {
	if users := s.neededBy(id, s.staying(nil)); len(users) > 0 {
		return "; it is needed by " + strings.Join(users, ", ")
	}
	return ""
}

// needs gives what the copy in use depends on.
func (s *session) needs(id string) map[string]string {
	if m := s.own[id]; m != nil {
		return archive.Describe(m).Dependencies
	}
	return s.lock[id].Dependencies
}

// staying gives the ids that are still wanted without those that are leaving.
func (s *session) staying(leaving []string) map[string]bool {
	stays := map[string]bool{}
	var keep func(id string)
	keep = func(id string) {
		if !stays[id] && (!slices.Contains(leaving, id) || s.own[id] != nil) {
			stays[id] = true
			for need := range s.needs(id) {
				keep(need)
			}
		}
	}
	for id := range s.own {
		keep(id)
	}
	for id, e := range s.lock {
		if e.Requested != "" || s.edited(id) {
			keep(id)
		}
	}
	return stays
}

func (s *session) neededBy(id string, among map[string]bool) (users []string) {
	for _, user := range sorted(among) {
		if _, needed := s.needs(user)[id]; needed {
			users = append(users, user)
		}
	}
	return users
}
