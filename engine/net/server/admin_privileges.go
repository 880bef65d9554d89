package server

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/locale"
	"emberbox/engine/net/identity"
)

// findPrivilege reads WHO PRIVILEGE. A privilege that is held counts even if no mod declares it now.
func (s *Server) findPrivilege(argument string, likeliest ...person) (who person, id string, err error) {
	space := strings.LastIndexByte(argument, ' ')
	if space < 0 {
		return who, "", errors.New("name a player and then a privilege; 'privileges' lists them")
	}
	if who, err = s.find(argument[:space], likeliest...); err != nil {
		return who, "", err
	}
	known := slices.Clone(s.World.Registry.IDs(defs.KindPrivilege))
	for _, held := range s.rules.Players[who.fingerprint].Privileges {
		if !slices.Contains(known, defs.ID(held)) {
			known = append(known, defs.ID(held))
		}
	}
	switch name := argument[space+1:]; len(idsNamed(name, known)) {
	case 0:
		return who, "", fmt.Errorf("no mod declares the privilege %.80q; 'privileges' lists them", name)
	case 1:
		return who, string(idsNamed(name, known)[0]), nil
	default:
		return who, "", fmt.Errorf("give the whole id, one of %v", idsNamed(name, known))
	}
}

func (s *Server) grant(argument string) ([]string, error) {
	who, id, err := s.findPrivilege(argument)
	if err != nil {
		return nil, err
	}
	return s.changeRule(who, func(r *identity.Rule) {
		r.Privileges = slices.Compact(slices.Sorted(slices.Values(append(slices.Clone(r.Privileges), id))))
	}, "Granted %s to %s.", id, who)
}

func (s *Server) revoke(argument string) ([]string, error) {
	who, id, err := s.findPrivilege(argument, s.listed(func(r identity.Rule) bool { return len(r.Privileges) > 0 })...)
	if err != nil {
		return nil, err
	} else if !slices.Contains(s.rules.Players[who.fingerprint].Privileges, id) {
		return nil, fmt.Errorf("%s was not granted %s", who, id)
	}
	return s.changeRule(who, func(r *identity.Rule) {
		r.Privileges = slices.DeleteFunc(slices.Clone(r.Privileges), func(held string) bool { return held == id })
	}, "Revoked %s from %s.", id, who)
}

func (s *Server) listPrivileges(string) (lines []string, _ error) {
	holders := map[defs.ID][]string{}
	for _, id := range s.World.Registry.IDs(defs.KindPrivilege) {
		holders[id] = nil
	}
	for _, who := range s.listed(func(identity.Rule) bool { return true }) {
		for _, id := range s.rules.Players[who.fingerprint].Privileges {
			holders[defs.ID(id)] = append(holders[defs.ID(id)], "  "+who.String())
		}
	}
	for _, id := range slices.Sorted(maps.Keys(holders)) {
		about := "No mod declares it now."
		if def := s.World.Registry.Privilege(id); def != nil {
			about = plainText(locale.Source(def.Description), MaxChatLength)
		}
		lines = append(append(lines, strings.TrimSuffix(string(id)+" - "+about, " - ")), holders[id]...)
	}
	if lines == nil {
		lines = []string{"No mod declares a privilege."}
	}
	return lines, s.rules.fault
}
