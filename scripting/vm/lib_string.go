package vm

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

var stringLibrary = []libraryFunction{
	define("byte", stringByte),
	define("char", stringChar),
	define("dump", func(t *thread) int { t.fail("unable to dump given function"); return 0 }),
	define("find", stringFind),
	define("format", stringFormat),
	define("gmatch", stringGmatch),
	define("gsub", stringGsub),
	define("len", func(t *thread) int { return t.giveInt(len(t.checkString(1))) }),
	rewriting("lower", func(text []byte) { switchCase(text, 'A', 'Z') }),
	define("match", stringMatch),
	define("rep", stringRep),
	rewriting("reverse", slices.Reverse),
	define("sub", stringSub),
	rewriting("upper", func(text []byte) { switchCase(text, 'a', 'z') }),
}

// fromStart turns a position counted back from the end into one counted from the start.
func fromStart(position, length int) int {
	if position < 0 {
		return max(position+length+1, 0)
	}
	return position
}

// slice gives the bytes from first to last, which count from 1.
func slice(s string, first, last int) string {
	first, last = max(fromStart(first, len(s)), 1), min(fromStart(last, len(s)), len(s))
	if first > last {
		return ""
	}
	return s[first-1 : last]
}

func stringSub(t *thread) int {
	return t.give(t.substring(slice(t.checkString(1), t.checkInt(2), t.optionalInt(3, -1))))
}

func stringByte(t *thread) int {
	s, first := t.checkString(1), t.optionalInt(2, 1)
	part := slice(s, first, t.optionalInt(3, first))
	t.expectResults(len(part), "stack overflow (string slice too long)")
	for i := range len(part) {
		t.giveInt(int(part[i]))
	}
	return len(part)
}

func stringChar(t *thread) int {
	text := make([]byte, t.argCount())
	t.vm.charge(len(text))
	for i := range text {
		code := t.checkInt(i + 1)
		if code < 0 || code > 255 {
			t.badArgument(i+1, "invalid value")
		}
		text[i] = byte(code)
	}
	return t.giveString(string(text))
}

func stringRep(t *thread) int {
	s, count := t.checkString(1), max(t.checkInt(2), 0)
	t.allocateString(truncateToInt(float64(len(s)) * float64(count)))
	return t.give(lua.LString(strings.Repeat(s, count)))
}

func rewriting(name string, rewrite func([]byte)) libraryFunction {
	return define(name, func(t *thread) int {
		s := t.checkString(1)
		t.vm.charge(len(s) / bytesPerScan)
		text := []byte(s)
		rewrite(text)
		return t.giveString(string(text))
	})
}

func switchCase(text []byte, first, last byte) {
	for i, c := range text {
		if first <= c && c <= last {
			text[i] ^= 'a' - 'A'
		}
	}
}
