package vm

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	lua "github.com/yuin/gopher-lua"
)

// The last second of the year 9999.
const lastDate = 253_402_300_799

// dateLayouts are strftime's conversions in the C locale, where Go has a layout for them.
var dateLayouts = map[byte]string{
	'a': "Mon", 'A': "Monday", 'b': "Jan", 'B': "January", 'c': "Mon Jan _2 15:04:05 2006", 'd': "02", 'D': "01/02/06", 'e': "_2",
	'F': "2006-01-02", 'h': "Jan", 'H': "15", 'I': "03", 'j': "002", 'm': "01", 'M': "04", 'n': "\n", 'p': "PM", 'r': "03:04:05 PM",
	'R': "15:04", 'S': "05", 't': "\t", 'T': "15:04:05", 'x': "01/02/06", 'X': "15:04:05", 'y': "06", 'Y': "2006", 'z': "-0700",
	'Z': "MST", '%': "%",
}

// osDate is always in UTC and English, and takes game time for the present.
func osDate(t *thread) int {
	format, seconds := strings.TrimPrefix(t.optionalString(1, "%c"), "!"), t.vm.clock()
	if !t.isAbsent(2) {
		seconds = t.checkNumber(2)
	}
	if !(math.Abs(seconds) <= lastDate) {
		return t.give(lua.LNil)
	}
	moment := time.Unix(int64(seconds), 0).UTC()
	if format == "*t" {
		return t.give(t.dateTable(moment))
	}
	result := buffer{t: t}
	for {
		plain, rest, found := strings.Cut(format, "%")
		result.add(plain)
		if rest == "" {
			if found {
				result.add("%")
			}
			return t.give(result.value())
		}
		t.vm.charge(formatCost)
		result.add(convertDate(moment, rest[0]))
		format = rest[1:]
	}
}

func convertDate(moment time.Time, conversion byte) string {
	day, sinceSunday := moment.YearDay()-1, int(moment.Weekday())
	sinceMonday := (sinceSunday + 6) % 7
	year, week := moment.ISOWeek()
	switch conversion {
	case 'G':
		return strconv.Itoa(year)
	case 's':
		return strconv.FormatInt(moment.Unix(), 10)
	case 'u':
		return strconv.Itoa(sinceMonday + 1)
	case 'U':
		return fmt.Sprintf("%02d", (day+7-sinceSunday)/7)
	case 'V':
		return fmt.Sprintf("%02d", week)
	case 'w':
		return strconv.Itoa(sinceSunday)
	case 'W':
		return fmt.Sprintf("%02d", (day+7-sinceMonday)/7)
	}
	if layout, known := dateLayouts[conversion]; known {
		return moment.Format(layout)
	}
	return string([]byte{'%', conversion})
}

func (t *thread) dateTable(moment time.Time) *lua.LTable {
	date := t.newTable()
	numbers := [...]int{
		moment.Year(), int(moment.Month()), moment.Day(), moment.Hour(), moment.Minute(), moment.Second(),
		int(moment.Weekday()) + 1, moment.YearDay(),
	}
	for i, name := range [...]lua.LString{"year", "month", "day", "hour", "min", "sec", "wday", "yday"} {
		t.rawSet(date, name, t.vm.boxer.Int(numbers[i]))
	}
	t.rawSet(date, lua.LString("isdst"), lua.LFalse)
	return date
}
