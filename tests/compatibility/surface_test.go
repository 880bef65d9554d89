package compatibility

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// surface is every public name, with the facts that are true of it. A name's parent is all but its last word.
// It is written as lines of `name: fact; fact`, and several lines may speak of one name.
type surface map[string][]string

// Facts that are not simply promises to keep.
const (
	required    = "required"       // may be dropped, but not added to a released name or under one
	mayBeAbsent = "may be absent"  // may be dropped, but not added to a released name
	called      = "called "        // an argument may be renamed, but its name may not move to another
	within      = "range %g to %g" // may widen
)

func (s surface) add(name string, facts ...string) {
	known := s[name]
	for _, fact := range facts {
		if !slices.Contains(known, fact) {
			known = append(known, fact)
		}
	}
	s[name] = known
}

func (s surface) has(name string) bool {
	_, known := s[name]
	return known
}

func parse(text string) surface {
	s := surface{}
	for line := range strings.Lines(text) {
		if name, facts, found := strings.Cut(strings.TrimSpace(line), ": "); found {
			s.add(name, strings.Split(facts, "; ")...)
		} else if name != "" {
			s.add(name)
		}
	}
	return s
}

func parentOf(name string) string { return name[:max(0, strings.LastIndex(name, " "))] }

// breaks says how what worked with the released names could fail with the current ones.
func breaks(released, current surface) (faults []string) {
	for _, name := range slices.Sorted(maps.Keys(released)) {
		if !current.has(name) {
			if parent := parentOf(name); current.has(parent) || !released.has(parent) {
				faults = append(faults, name+" is gone")
			}
			continue
		}
		for _, fact := range released[name] {
			if !current.honours(name, fact) {
				faults = append(faults, fmt.Sprintf("%s was `%s`, and is now `%s`", name, fact, strings.Join(current[name], "; ")))
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(current)) {
		for _, fact := range current[name] {
			burden := fact == required && (released.has(name) || released.has(parentOf(name))) || fact == mayBeAbsent && released.has(name)
			if burden && !slices.Contains(released[name], fact) {
				faults = append(faults, fmt.Sprintf("%s is now `%s`", name, fact))
			}
		}
	}
	return faults
}

func (s surface) honours(name, fact string) bool {
	var low, high float64
	if slices.Contains(s[name], fact) || fact == required || fact == mayBeAbsent {
		return true
	}
	if strings.HasPrefix(fact, called) {
		stem := strings.TrimRight(name, "0123456789")
		for other, facts := range s {
			if strings.TrimRight(other, "0123456789") == stem && slices.Contains(facts, fact) {
				return false
			}
		}
		return true
	}
	if _, err := fmt.Sscanf(fact, within, &low, &high); err != nil {
		return false
	}
	return slices.ContainsFunc(s[name], func(other string) bool {
		var lowest, highest float64
		_, err := fmt.Sscanf(other, within, &lowest, &highest)
		return err == nil && lowest <= low && highest >= high
	})
}

// additions gives a line for each name that is not listed, or has facts that are not.
func additions(released, current surface) (lines []string) {
	for name, facts := range current {
		facts = slices.DeleteFunc(slices.Clone(facts), func(fact string) bool { return slices.Contains(released[name], fact) })
		if len(facts) > 0 {
			lines = append(lines, name+": "+strings.Join(facts, "; "))
		} else if !released.has(name) {
			lines = append(lines, name)
		}
	}
	slices.Sort(lines)
	return lines
}

// withLines keeps every line of a list, and sorts more in among them.
func withLines(text string, more []string) string {
	lines := append(strings.FieldsFunc(text, func(r rune) bool { return r == '\n' || r == '\r' }), more...)
	slices.Sort(lines)
	return strings.Join(lines, "\n") + "\n"
}
