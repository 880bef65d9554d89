package vm

import (
	"math"
	"time"

	lua "github.com/yuin/gopher-lua"
)

var osLibrary = []libraryFunction{
	define("clock", func(t *thread) int { return t.giveNumber(t.vm.clock()) }),
	define("date", osDate),
	define("difftime", func(t *thread) int { return t.giveInt(t.checkInt(1) - t.optionalInt(2, 0)) }),
	define("getenv", func(t *thread) int { return t.give(lua.LNil) }),
	define("time", osTime),
}

func (v *VM) clock() float64 {
	if v.config.Clock == nil {
		return 0
	}
	return v.config.Clock()
}

func osTime(t *thread) int {
	if t.isAbsent(1) {
		return t.giveNumber(math.Floor(t.vm.clock()))
	}
	const required = -1
	date := t.checkTable(1)
	field := func(name string, fallback int) int {
		if n, ok := t.toNumber(t.index(date, lua.LString(name))); ok {
			return truncateToInt(n)
		}
		if fallback == required {
			t.fail("field '%s' missing in date table", name)
		}
		return fallback
	}
	day, month, year := field("day", required), field("month", required), field("year", required)
	moment := time.Date(year, time.Month(month), day, field("hour", 12), field("min", 0), field("sec", 0), 0, time.UTC)
	return t.giveNumber(float64(moment.Unix()))
}
