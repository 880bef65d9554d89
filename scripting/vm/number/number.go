// Package number converts between numbers and text as Lua 5.1 does.
package number

import (
	"errors"
	"math"
	"strconv"
	"strings"
)

const spaces = " \t\n\v\f\r"

// Format is C's "%.14g", except that NaN has no sign, which would depend on the processor.
func Format(f float64) string {
	switch {
	case f != 0 && math.Abs(f) < 1e14 && f == math.Trunc(f):
		return strconv.FormatInt(int64(f), 10)
	case math.IsNaN(f):
		return "nan"
	case math.IsInf(f, 1):
		return "inf"
	case math.IsInf(f, -1):
		return "-inf"
	}
	return strconv.FormatFloat(f, 'g', 14, 64)
}

// Parse reads a decimal or hexadecimal number, with optional space around it.
func Parse(text string) (float64, bool) {
	text = strings.Trim(text, spaces)
	if strings.Contains(text, "_") {
		return 0, false
	}
	if hasHexPrefix(strings.TrimLeft(text, "+-")) && !strings.ContainsAny(text, "pP") {
		text += "p0"
	}
	f, err := strconv.ParseFloat(text, 64)
	return f, err == nil || errors.Is(err, strconv.ErrRange)
}

// ParseInBase reads a whole number in a base from 2 to 36.
func ParseInBase(text string, base int) (float64, bool) {
	text, negative := strings.CutPrefix(strings.Trim(text, spaces), "-")
	if !negative {
		text = strings.TrimPrefix(text, "+")
	}
	if base == 16 && hasHexPrefix(text) {
		text = text[2:]
	}
	n, err := strconv.ParseUint(text, base, 64)
	if negative {
		n = -n // as strtoul does
	}
	return float64(n), err == nil || errors.Is(err, strconv.ErrRange)
}

func hasHexPrefix(text string) bool {
	return strings.HasPrefix(text, "0x") || strings.HasPrefix(text, "0X")
}
