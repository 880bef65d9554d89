package vm

import (
	"unicode/utf8"

	lua "github.com/yuin/gopher-lua"
)

const utf8CharacterPattern = "[\x00-\x7f\xc2-\xf4][\x80-\xbf]*"

// utf8Library is that of Lua 5.3.
var utf8Library = []libraryFunction{
	define("char", utf8Char),
	define("codepoint", utf8Codepoint),
	define("codes", func(t *thread) int {
		t.vm.allocateObject(functionBytes)
		return t.give(t.L.NewFunction(utf8Step.run), lua.LString(t.checkString(1)), lua.LNumber(0))
	}),
	define("len", utf8Len),
	define("offset", utf8Offset),
}

func utf8Char(t *thread) int {
	t.vm.charge(t.argCount())
	var text []byte
	for n := 1; n <= t.argCount(); n++ {
		code := t.checkInt(n)
		switch {
		case code < 0 || code > utf8.MaxRune:
			t.badArgument(n, "value out of range")
		case utf8.ValidRune(rune(code)):
			text = utf8.AppendRune(text, rune(code))
		default: // half of a surrogate pair, which libraries for JSON pass and Go would replace
			text = append(text, 0xe0|byte(code>>12), 0x80|byte(code>>6)&0x3f, 0x80|byte(code)&0x3f)
		}
	}
	return t.giveString(string(text))
}

// decodeRune gives a size of 0 for bytes that are not UTF-8.
func decodeRune(s string) (code rune, size int) {
	if code, size = utf8.DecodeRuneInString(s); code == utf8.RuneError && size == 1 {
		return 0, 0
	}
	return code, size
}

func utf8Codepoint(t *thread) int {
	s := t.checkString(1)
	first := fromStart(t.optionalInt(2, 1), len(s))
	last := fromStart(t.optionalInt(3, first), len(s))
	if first < 1 {
		t.badArgument(2, "out of range")
	} else if last > len(s) {
		t.badArgument(3, "out of range")
	}
	t.expectResults(max(last-first+1, 0), "string slice too long")
	count := 0
	for at := first - 1; at < last; count++ {
		code, size := decodeRune(s[at:])
		if size == 0 {
			t.fail("invalid UTF-8 code")
		}
		t.giveInt(int(code))
		at += size
	}
	return count
}

var utf8Step = define("codes", func(t *thread) int {
	s, at := t.checkString(1), max(t.checkInt(2), 0)
	if at > 0 && at <= len(s) {
		_, size := utf8.DecodeRuneInString(s[at-1:])
		at += size - 1
	}
	if at >= len(s) {
		return 0
	}
	code, size := decodeRune(s[at:])
	if size == 0 {
		t.fail("invalid UTF-8 code")
	}
	return t.giveInt(at+1) + t.giveInt(int(code))
})

func utf8Len(t *thread) int {
	s := t.checkString(1)
	first, last := fromStart(t.optionalInt(2, 1), len(s)), fromStart(t.optionalInt(3, -1), len(s))
	if first < 1 || first > len(s)+1 {
		t.badArgument(2, "initial position out of string")
	} else if last > len(s) {
		t.badArgument(3, "final position out of string")
	}
	t.vm.charge(max(last-first, 0) / bytesPerScan)
	count := 0
	for at := first - 1; at < last; count++ {
		_, size := decodeRune(s[at:])
		if size == 0 {
			return t.give(lua.LNil) + t.giveInt(at+1)
		}
		at += size
	}
	return t.giveInt(count)
}

func utf8Offset(t *thread) int {
	s, n, from := t.checkString(1), t.checkInt(2), 1
	if n < 0 {
		from = len(s) + 1
	}
	start := fromStart(t.optionalInt(3, from), len(s)) - 1
	if start < 0 || start > len(s) {
		t.badArgument(3, "position out of range")
	}
	at := start
	continues := func() bool { return at < len(s) && !utf8.RuneStart(s[at]) }
	if n != 0 && continues() {
		t.fail("initial position is a continuation byte")
	}
	for n == 0 && at > 0 && continues() {
		at--
	}
	for n < 0 && at > 0 {
		if at--; at == 0 || !continues() {
			n++
		}
	}
	for n > 1 && at < len(s) {
		if at++; !continues() {
			n--
		}
	}
	t.vm.charge(max(at-start, start-at) / bytesPerScan)
	if n < 0 || n > 1 {
		return t.give(lua.LNil)
	}
	return t.giveInt(at + 1)
}
