// Package pattern matches Lua 5.1 patterns, and reports its work as it goes so that it can be stopped.
package pattern

import "strings"

const (
	maxCaptures = 32
	maxChoices  = 1000 // repeated items and captures in progress at once
	reportEvery = 256
	choiceSteps = 3
)

// NoMatch is the end of a failed match.
const NoMatch = -1

// Values of capture.end that are not offsets.
const (
	unfinished   = -1
	positionOnly = -2
)

// Host is told about work and errors. It stops a match by panicking, as Fail must.
type Host interface {
	Work(steps int)
	Fail(message string)
}

// Matcher matches patterns against one subject.
type Matcher struct {
	Host     Host
	Subject  string
	captures [maxCaptures]capture
	count    int
	choices  int
	steps    int
}

type capture struct{ start, end int }

// Find gives the first match that starts at or after from. A leading ^ ties it to from.
func (m *Matcher) Find(pattern string, from int) (start, end int) {
	if rest, anchored := strings.CutPrefix(pattern, "^"); anchored {
		return from, m.MatchAt(rest, from)
	}
	return m.Search(pattern, from)
}

// Search is Find with ^ as an ordinary character.
func (m *Matcher) Search(pattern string, from int) (start, end int) {
	end = NoMatch
	for start = from; start <= len(m.Subject); start++ {
		m.count = 0
		if end = m.choose(pattern, start); end != NoMatch {
			break
		}
	}
	m.report()
	return start, end
}

// MatchAt gives the end of a match that starts exactly at an offset.
func (m *Matcher) MatchAt(pattern string, at int) (end int) {
	m.count = 0
	end = m.choose(pattern, at)
	m.report()
	return end
}

// Captures counts the captures of the last match.
func (m *Matcher) Captures() int { return m.count }

// Capture gives the text of a capture, counting from 0, or for "()" a position counting from 1.
func (m *Matcher) Capture(index int) (text string, position int) {
	if index >= m.count {
		m.Host.Fail("invalid capture index")
	}
	c := m.captures[index]
	switch c.end {
	case unfinished:
		m.Host.Fail("unfinished capture")
	case positionOnly:
		return "", c.start + 1
	}
	return m.Subject[c.start:c.end], 0
}

func (m *Matcher) spend(steps int) {
	if m.steps += steps; m.steps >= reportEvery {
		m.report()
	}
}

func (m *Matcher) report() {
	m.Host.Work(m.steps)
	m.steps = 0
}

// choose tries one alternative, to which the caller can return.
func (m *Matcher) choose(pattern string, at int) int {
	if m.choices++; m.choices > maxChoices {
		m.Host.Fail("pattern too complex")
	}
	m.spend(choiceSteps)
	end := m.match(pattern, at)
	m.choices--
	return end
}

func (m *Matcher) match(pattern string, at int) int {
	for pattern != "" && at != NoMatch {
		switch {
		case pattern[0] == '(':
			return m.openCapture(pattern[1:], at)
		case pattern[0] == ')':
			return m.closeCapture(pattern[1:], at)
		case pattern == "$":
			if at < len(m.Subject) {
				return NoMatch
			}
			return at
		case len(pattern) > 1 && pattern[0] == '%' && isDirective(pattern[1]):
			pattern, at = m.directive(pattern[1], pattern[2:], at)
			continue
		}
		item := m.firstItem(pattern)
		pattern = pattern[len(item):]
		if pattern != "" {
			switch rest := pattern[1:]; pattern[0] {
			case '*':
				return m.longest(item, rest, at, 0, len(m.Subject))
			case '+':
				return m.longest(item, rest, at, 1, len(m.Subject))
			case '?':
				return m.longest(item, rest, at, 0, 1)
			case '-':
				return m.shortest(item, rest, at)
			}
		}
		if !m.accepts(item, at) {
			return NoMatch
		}
		at++
	}
	return at
}

func (m *Matcher) longest(item, rest string, at, least, most int) int {
	count := 0
	for count < most && m.accepts(item, at+count) {
		count++
	}
	for ; count >= least; count-- {
		if end := m.choose(rest, at+count); end != NoMatch {
			return end
		}
	}
	return NoMatch
}

func (m *Matcher) shortest(item, rest string, at int) int {
	for ; ; at++ {
		if end := m.choose(rest, at); end != NoMatch || !m.accepts(item, at) {
			return end
		}
	}
}

func (m *Matcher) openCapture(rest string, at int) int {
	if m.count == maxCaptures {
		m.Host.Fail("too many captures")
	}
	m.captures[m.count] = capture{at, unfinished}
	rest, empty := strings.CutPrefix(rest, ")")
	if empty {
		m.captures[m.count].end = positionOnly
	}
	m.count++
	end := m.choose(rest, at)
	if end == NoMatch {
		m.count--
	}
	return end
}

func (m *Matcher) closeCapture(rest string, at int) int {
	open := m.count - 1
	for open >= 0 && m.captures[open].end != unfinished {
		open--
	}
	if open < 0 {
		m.Host.Fail("invalid pattern capture")
	}
	m.captures[open].end = at
	end := m.choose(rest, at)
	if end == NoMatch {
		m.captures[open].end = unfinished
	}
	return end
}

func isDirective(c byte) bool { return c == 'b' || c == 'f' || '0' <= c && c <= '9' }

// directive matches %b, %f or a back reference, and gives what is left of the pattern.
func (m *Matcher) directive(kind byte, pattern string, at int) (rest string, end int) {
	m.spend(choiceSteps)
	switch kind {
	case 'b':
		if len(pattern) < 2 {
			m.Host.Fail("unbalanced pattern")
		}
		return pattern[2:], m.balanced(pattern[0], pattern[1], at)
	case 'f':
		if !strings.HasPrefix(pattern, "[") {
			m.Host.Fail("missing '[' after '%f' in pattern")
		}
		set := m.firstItem(pattern)
		if inSet(m.byteAt(at-1), set) || !inSet(m.byteAt(at), set) {
			at = NoMatch
		}
		return pattern[len(set):], at
	}
	index := int(kind) - '1'
	if index < 0 || index >= m.count || m.captures[index].end == unfinished {
		m.Host.Fail("invalid capture index")
	}
	text, position := m.Capture(index)
	m.spend(len(text) / 32)
	if position > 0 || !strings.HasPrefix(m.Subject[at:], text) {
		return pattern, NoMatch
	}
	return pattern, at + len(text)
}

// byteAt gives 0 beyond either end, which is how a frontier sees them.
func (m *Matcher) byteAt(at int) byte {
	if at < 0 || at >= len(m.Subject) {
		return 0
	}
	return m.Subject[at]
}

func (m *Matcher) balanced(opener, closer byte, at int) int {
	if at >= len(m.Subject) || m.Subject[at] != opener {
		return NoMatch
	}
	depth := 1
	for at++; at < len(m.Subject); at++ {
		m.spend(1)
		switch m.Subject[at] {
		case closer:
			if depth--; depth == 0 {
				return at + 1
			}
		case opener:
			depth++
		}
	}
	return NoMatch
}
