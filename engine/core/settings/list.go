package settings

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

const maxItemLength = 2000

// Items is the value of a List setting. It is a string, one item a line, so that values compare and copies share nothing.
type Items string

// All gives the items in order.
func (l Items) All() []string {
	return strings.FieldsFunc(string(l), func(r rune) bool { return r == '\n' })
}

// String is the list as it would be typed.
func (l Items) String() string {
	if strings.ContainsAny(string(l), `,["`) {
		return l.literal()
	}
	return strings.Join(l.All(), ", ")
}

func (l Items) literal() string {
	quoted := l.All()
	for i, item := range quoted {
		quoted[i] = quote(item)
	}
	return "[" + strings.Join(quoted, ", ") + "]"
}

// parseItems takes a TOML list, or text with commas between the items.
func parseItems(given Value, most int) (Items, bool) {
	values, isList := given.Data.([]any)
	if typed, isText := given.Data.(string); isText {
		values = typedItems(strings.TrimSpace(typed))
	} else if !isList {
		return "", false
	}
	var items []string
	for _, value := range values {
		item, isText := value.(string)
		item = strings.TrimSpace(item)
		if !isText || len(items) > most || len(item) > maxItemLength || !utf8.ValidString(item) || strings.ContainsFunc(item, unicode.IsControl) {
			return "", false
		}
		if item != "" && !slices.Contains(items, item) {
			items = append(items, item)
		}
	}
	return Items(strings.Join(items, "\n")), len(items) <= most
}

func typedItems(typed string) []any {
	if strings.HasPrefix(typed, "[") {
		if doc, err := parseDocument("", "value = "+typed); err == nil && len(doc.entries) == 1 {
			values, _ := doc.entries[0].value.Data.([]any)
			return values
		}
		typed = strings.TrimSuffix(typed[1:], "]") // a shell has taken the quotes
	}
	values, _ := keyList(strings.Split(typed, ",")).Data.([]any)
	return values
}
