package vm

import (
	"strings"

	lua "github.com/yuin/gopher-lua"

	"emberbox/scripting/vm/pattern"
)

const (
	patternSpecials = "^$*+?.([%-"
	// Steps of the matcher that one instruction pays for.
	stepsPerInstruction = 2
)

// Work charges for pattern matching.
func (t *thread) Work(steps int) { t.vm.charge(1 + steps/stepsPerInstruction) }

// Fail reports a malformed pattern.
func (t *thread) Fail(message string) { t.fail("%s", message) }

// capture gives a capture of the last match. If there are none, the first is the whole match.
func (t *thread) capture(m *pattern.Matcher, index int, whole string) lua.LValue {
	if index == 0 && m.Captures() == 0 {
		return t.substring(whole)
	}
	text, position := m.Capture(index)
	if position > 0 {
		return t.vm.boxer.Int(position)
	}
	return t.substring(text)
}

func (t *thread) giveCaptures(m *pattern.Matcher, count int, whole string) int {
	for i := range count {
		t.push(t.capture(m, i, whole))
	}
	return count
}

func (t *thread) searchArguments() (subject, wanted string, from int) {
	subject, wanted = t.checkString(1), t.checkString(2)
	return subject, wanted, min(max(fromStart(t.optionalInt(3, 1), len(subject))-1, 0), len(subject))
}

func stringFind(t *thread) int {
	subject, wanted, from := t.searchArguments()
	t.vm.charge(len(wanted) / bytesPerScan)
	if lua.LVAsBool(t.arg(4)) || !strings.ContainsAny(wanted, patternSpecials) {
		return t.findPlain(subject, wanted, from)
	}
	m := pattern.Matcher{Host: t, Subject: subject}
	start, end := m.Find(wanted, from)
	if end == pattern.NoMatch {
		return t.give(lua.LNil)
	}
	return t.giveInt(start+1) + t.giveInt(end) + t.giveCaptures(&m, m.Captures(), "")
}

// findPlain can pay afterwards, because Go's search takes linear time.
func (t *thread) findPlain(subject, wanted string, from int) int {
	offset := strings.Index(subject[from:], wanted)
	if offset < 0 {
		t.vm.charge((len(subject) - from) / (2 * bytesPerScan))
		return t.give(lua.LNil)
	}
	t.vm.charge(offset / (2 * bytesPerScan))
	return t.giveInt(from+offset+1) + t.giveInt(from+offset+len(wanted))
}

func stringMatch(t *thread) int {
	subject, wanted, from := t.searchArguments()
	m := pattern.Matcher{Host: t, Subject: subject}
	start, end := m.Find(wanted, from)
	if end == pattern.NoMatch {
		return t.give(lua.LNil)
	}
	return t.giveCaptures(&m, max(m.Captures(), 1), subject[start:end])
}

// The iterator keeps its subject, pattern and place in upvalues, where the memory quota and snapshots can see them.
func stringGmatch(t *thread) int {
	subject, wanted := t.checkString(1), t.checkString(2)
	t.vm.allocateObject(2 * (functionBytes + upvalueBytes))
	return t.give(t.L.NewClosure(gmatchStep, lua.LString(subject), lua.LString(wanted), lua.LNumber(0)))
}

func gmatchStep(L *lua.LState) int {
	t := threadOf(L)
	held := t.state.Frame.Fn.Upvalues
	subject := held[0].Value().String()
	m := pattern.Matcher{Host: t, Subject: subject}
	start, end := m.Search(held[1].Value().String(), int(held[2].Value().(lua.LNumber)))
	if end == pattern.NoMatch {
		return 0
	}
	held[2].SetValue(t.vm.boxer.Int(max(end, start+1)))
	return t.giveCaptures(&m, max(m.Captures(), 1), subject[start:end])
}

func stringGsub(t *thread) int {
	subject := t.checkString(1)
	wanted, anchored := strings.CutPrefix(t.checkString(2), "^")
	replacement, limit := t.arg(3), t.optionalInt(4, len(subject)+1)
	template, isTemplate := t.toText(replacement)
	if kind := replacement.Type(); !isTemplate && kind != lua.LTFunction && kind != lua.LTTable {
		t.badArgument(3, "string/function/table expected")
	}
	m, result := pattern.Matcher{Host: t, Subject: subject}, buffer{t: t}
	count, copied := 0, 0
	for start := 0; count < limit && (count == 0 || !anchored); {
		var end int
		if anchored {
			end = m.MatchAt(wanted, 0)
		} else {
			start, end = m.Search(wanted, start)
		}
		if end == pattern.NoMatch {
			break
		}
		result.add(subject[copied:start])
		if isTemplate {
			t.expandTemplate(&result, &m, template, subject[start:end])
		} else {
			result.add(t.lookUpReplacement(&m, replacement, subject[start:end]))
		}
		count, copied, start = count+1, end, max(end, start+1)
	}
	if count == 0 && t.arg(1).Type() == lua.LTString {
		return t.give(t.arg(1)) + t.giveInt(0)
	}
	result.add(subject[copied:])
	return t.give(result.value()) + t.giveInt(count)
}

func (t *thread) expandTemplate(result *buffer, m *pattern.Matcher, template, whole string) {
	for template != "" {
		plain, rest, found := strings.Cut(template, "%")
		result.add(plain)
		if !found {
			return
		}
		if rest == "" {
			rest = "\x00" // what the reference implementation finds after a final %
		}
		switch c := rest[0]; {
		case c == '0':
			result.add(whole)
		case '1' <= c && c <= '9':
			text, _ := t.toText(t.capture(m, int(c-'1'), whole))
			result.add(text)
		default:
			result.add(rest[:1])
		}
		template = rest[1:]
	}
}

func (t *thread) lookUpReplacement(m *pattern.Matcher, replacement lua.LValue, whole string) string {
	var value lua.LValue
	if replacement.Type() == lua.LTTable {
		value = t.index(replacement, t.capture(m, 0, whole))
	} else {
		t.push(replacement)
		t.call(t.giveCaptures(m, max(m.Captures(), 1), whole), 1)
		value = t.pop()
	}
	if lua.LVIsFalse(value) {
		return whole
	}
	text, ok := t.toText(value)
	if !ok {
		t.fail("invalid replacement value (a %s)", value.Type())
	}
	return text
}
