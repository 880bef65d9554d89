package devtools

import (
	"regexp"
	"strconv"
	"strings"
)

// Place is a line of a mod's file. Line is 0 for the whole file.
type Place struct {
	File string
	Line int
}

var placePattern = regexp.MustCompile(`(?i)^(.+?\.(?:lua|toml|po|json))(?::(\d{1,9})(?:$|[:\s])|$)`)

// ParsePlace reads the place with which a line of a problem, a traceback or the inspector begins.
func ParsePlace(text string) (_ Place, found bool) {
	parts := placePattern.FindStringSubmatch(strings.TrimPrefix(strings.TrimSpace(text), "switched off: "))
	if parts == nil {
		return Place{}, false
	}
	line, _ := strconv.Atoi(parts[2])
	return Place{parts[1], line}, true
}
