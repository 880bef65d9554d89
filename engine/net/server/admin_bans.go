package server

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"emberbox/engine/net/identity"
)

func (s *Server) ban(argument string) ([]string, error) {
	words := strings.Fields(argument)
	// Names may have spaces, so the longest that fits is the one meant.
	length := min(len(words), MaxNameLength/2)
	if _, err := identity.ParseFingerprint(strings.Join(words[:min(length, 1)], "")); err == nil {
		length = 1
	}
	who, err := s.find(strings.Join(words[:length], " "))
	for err != nil && !errors.Is(err, errOwner) && length > 1 {
		length--
		who, err = s.find(strings.Join(words[:length], " "))
	}
	if err != nil {
		return nil, err
	} else if slices.Contains(s.operators, who.fingerprint) {
		return nil, fmt.Errorf("%s is an operator, and always gets in; start the server without that --operator first", who)
	}
	return s.changeRule(who, func(r *identity.Rule) { r.Banned, r.Reason = true, strings.Join(words[length:], " ") }, "Banned %s.", who)
}

func isBanned(r identity.Rule) bool  { return r.Banned }
func isAllowed(r identity.Rule) bool { return r.Allowed }

func (s *Server) unban(argument string) ([]string, error) {
	who, err := s.find(argument, s.listed(isBanned)...)
	if err != nil {
		return nil, err
	} else if !s.rules.Players[who.fingerprint].Banned {
		return nil, fmt.Errorf("%s is not banned", who)
	}
	return s.changeRule(who, func(r *identity.Rule) { r.Banned, r.Reason = false, "" }, "Lifted the ban on %s.", who)
}

func (s *Server) listBans(string) (lines []string, _ error) {
	for _, who := range s.listed(isBanned) {
		lines = append(lines, strings.TrimSuffix(who.String()+": "+plainText(s.rules.Players[who.fingerprint].Reason, MaxChatLength), ": "))
	}
	if lines == nil {
		lines = []string{"No one is banned."}
	}
	return lines, s.rules.fault
}

func (s *Server) allow(argument string) ([]string, error) {
	who, err := s.find(argument)
	if err != nil {
		return nil, err
	}
	remark := ""
	if s.rules.Players[who.fingerprint].Banned {
		remark = " They are still banned."
	} else if !s.rules.AllowList {
		remark = " It is off; 'allowlist on' keeps all others out."
	}
	return s.changeRule(who, func(r *identity.Rule) { r.Allowed = true }, "Put %s on the allow list.%s", who, remark)
}

func (s *Server) disallow(argument string) ([]string, error) {
	who, err := s.find(argument, s.listed(isAllowed)...)
	if err != nil {
		return nil, err
	} else if !s.rules.Players[who.fingerprint].Allowed {
		return nil, fmt.Errorf("%s is not on the allow list", who)
	}
	return s.changeRule(who, func(r *identity.Rule) { r.Allowed = false }, "Took %s off the allow list.", who)
}

func (s *Server) allowList(argument string) ([]string, error) {
	switch rules := s.rules.Rules; strings.ToLower(argument) {
	case "":
	case "on", "off":
		rules.AllowList = strings.EqualFold(argument, "on")
		if err := s.changeRules(rules); err != nil {
			return nil, err
		}
	default:
		return nil, fmt.Errorf("%.40q is neither on nor off; 'allow WHO' adds to the list", argument)
	}
	lines := []string{"The allow list is off: anyone who is not banned gets in."}
	if s.rules.AllowList {
		lines[0] = "The allow list is on: only operators and those on it get in."
	}
	for _, who := range s.listed(isAllowed) {
		lines = append(lines, who.String())
	}
	return lines, s.rules.fault
}
