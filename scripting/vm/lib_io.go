package vm

import (
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// The io library reaches no file. It is there so that libraries load, and what they write goes where print's lines do.

const (
	noFiles = "a mod cannot reach files or programs, but it can require its own"
	// A line that has grown this long is printed without waiting for its end.
	maxUnfinishedLine = 4096
)

var ioLibrary = []libraryFunction{
	define("close", succeed),
	define("flush", succeed),
	define("lines", func(t *thread) int { t.fail(noFiles); return 0 }),
	define("open", refuseFile),
	define("output", ioOutput),
	define("popen", refuseFile),
	define("read", func(t *thread) int { return t.give(lua.LNil) }),
	define("type", ioType),
	define("write", func(t *thread) int { return t.write(1) }),
}

// logMethods are those of io.stdout and io.stderr.
var logMethods = []libraryFunction{
	define("close", succeed),
	define("flush", succeed),
	define("setvbuf", succeed),
	define("write", func(t *thread) int { return t.write(2) }),
}

func succeed(t *thread) int { return t.give(lua.LTrue) }

func refuseFile(t *thread) int { return t.give(lua.LNil, t.newString(t.checkString(1)+": "+noFiles)) }

func ioOutput(t *thread) int {
	if !t.isAbsent(1) && t.arg(1) != t.vm.log {
		t.fail(noFiles)
	}
	return t.give(t.vm.log)
}

func ioType(t *thread) int {
	if t.checkAny(1) == t.vm.log {
		return t.give(lua.LString("file"))
	}
	return t.give(lua.LNil)
}

func (t *thread) write(first int) int {
	text := buffer{t: t}
	for n := first; n <= t.argCount(); n++ {
		text.add(t.checkString(n))
	}
	for line := range strings.Lines(string(text.text)) {
		line, ended := strings.CutSuffix(line, "\n")
		if ended || len(t.vm.unfinishedLine)+len(line) > maxUnfinishedLine {
			t.printLine(line)
		} else {
			t.vm.charge(len(t.vm.unfinishedLine) / bytesPerCopy)
			t.vm.unfinishedLine += line
		}
	}
	return t.give(t.vm.log)
}

// printLine ends the line that io.write has begun, if any.
func (t *thread) printLine(text string) {
	v := t.vm
	text, v.unfinishedLine = v.unfinishedLine+text, ""
	v.charge(errorCost)
	if v.config.Print != nil {
		v.config.Print(t.L, text)
	}
}
