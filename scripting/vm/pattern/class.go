package pattern

// inClass tests c against %a, %D and the like. After a %, any other character stands for itself.
func inClass(c, class byte) bool {
	lower, upper, digit := 'a' <= c && c <= 'z', 'A' <= c && c <= 'Z', '0' <= c && c <= '9'
	negated := 'A' <= class && class <= 'Z'
	letter := class
	if negated {
		letter += 'a' - 'A'
	}
	var member bool
	switch letter {
	case 'a':
		member = lower || upper
	case 'c':
		member = c < ' ' || c == 127
	case 'd':
		member = digit
	case 'l':
		member = lower
	case 'p':
		member = ' ' < c && c < 127 && !lower && !upper && !digit
	case 's':
		member = c == ' ' || '\t' <= c && c <= '\r'
	case 'u':
		member = upper
	case 'w':
		member = lower || upper || digit
	case 'x':
		member = digit || 'a' <= c && c <= 'f' || 'A' <= c && c <= 'F'
	case 'z':
		member = c == 0
	default:
		return c == class
	}
	return member != negated
}

// inSet tests c against a whole [set].
func inSet(c byte, set string) bool {
	set = set[1 : len(set)-1]
	wanted := set[0] != '^'
	if !wanted {
		set = set[1:]
	}
	for len(set) > 0 {
		width, member := 1, set[0] == c
		switch {
		case set[0] == '%' && len(set) > 1:
			width, member = 2, inClass(c, set[1])
		case len(set) > 2 && set[1] == '-':
			width, member = 3, set[0] <= c && c <= set[2]
		}
		if member {
			return wanted
		}
		set = set[width:]
	}
	return !wanted
}

// firstItem gives the character, class or set with which a pattern starts.
func (m *Matcher) firstItem(pattern string) string {
	switch pattern[0] {
	case '%':
		if len(pattern) < 2 {
			m.Host.Fail("malformed pattern (ends with '%')")
		}
		return pattern[:2]
	case '[':
		first := 1
		if len(pattern) > 1 && pattern[1] == '^' {
			first++
		}
		for i := first; i < len(pattern); i++ {
			if pattern[i] == '%' {
				i++
			} else if pattern[i] == ']' && i > first {
				m.spend(i)
				return pattern[:i+1]
			}
		}
		m.Host.Fail("malformed pattern (missing ']')")
	}
	return pattern[:1]
}

func (m *Matcher) accepts(item string, at int) bool {
	m.spend(len(item))
	if at >= len(m.Subject) {
		return false
	}
	switch c := m.Subject[at]; item[0] {
	case '.':
		return true
	case '%':
		return inClass(c, item[1])
	case '[':
		return inSet(c, item)
	default:
		return c == item[0]
	}
}
