package pattern

import (
	"regexp"
	"strings"
	"testing"
)

type refusal string

// meter stops a match after a number of steps.
type meter struct{ left int }

func (m *meter) Fail(message string) { panic(refusal(message)) }

func (m *meter) Work(steps int) {
	if m.left -= steps; m.left < 0 {
		m.Fail("too slow")
	}
}

func find(subject, pattern string) (start, end int, refused refusal) {
	defer func() {
		if caught := recover(); caught != nil {
			var ok bool
			if refused, ok = caught.(refusal); !ok {
				panic(caught)
			}
		}
	}()
	m := Matcher{Host: &meter{100_000}, Subject: subject}
	if start, end = m.Find(pattern, 0); end != NoMatch {
		for i := range m.Captures() {
			m.Capture(i)
		}
	}
	return start, end, ""
}

func TestHostilePatternsAreStopped(t *testing.T) {
	for pattern, want := range map[string]refusal{
		strings.Repeat("a*", 8) + "b":        "too slow",
		"[" + strings.Repeat("b", 999) + "]": "too slow",
		strings.Repeat("b?", 5000):           "pattern too complex",
		strings.Repeat("(", 33):              "too many captures",
	} {
		if _, _, got := find(strings.Repeat("a", 200), pattern); got != want {
			t.Errorf("%.20s gave %q, want %q", pattern, got, want)
		}
	}
}

// Patterns of this shape mean the same as a regular expression.
var regular = regexp.MustCompile(`^\^?((%[ads]|[a-z0-9 .]|\[\^?[a-z0-9]+\])[*+?-]?)*\$?$`)

var toRegexp = strings.NewReplacer("%a", "[a-zA-Z]", "%d", `\d`, "%s", `[ \t-\r]`, "-", "*?")

func FuzzFind(f *testing.F) {
	for _, pattern := range []string{"^%a+%s-[0-9]?", "(a(.))%1", "%b()", "%f[%w]().-$", "[^ab]*c-%d+", "[%]-]"} {
		f.Add("abab (c) 12", pattern)
	}
	f.Fuzz(func(t *testing.T, subject, pattern string) {
		start, end, refused := find(subject, pattern)
		if refused != "" {
			return
		}
		if end != NoMatch && (start > end || end > len(subject)) {
			t.Fatalf("matched %d to %d", start, end)
		}
		if !regular.MatchString(pattern) || strings.ContainsFunc(subject, func(r rune) bool { return r > 127 }) {
			return
		}
		want := regexp.MustCompile("(?s)" + toRegexp.Replace(pattern)).FindStringIndex(subject)
		if (want == nil) != (end == NoMatch) || want != nil && (want[0] != start || want[1] != end) {
			t.Fatalf("matched %d to %d, want %v", start, end, want)
		}
	})
}
