package settings

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"emberbox/engine/core/locale"
	"emberbox/engine/core/suggest"
)

// Type is the sort of value that a setting takes.
type Type int

// Values are float64 for Integer and Number, bool for Bool, Items for List, and string for the rest.
const (
	Bool Type = iota
	Integer
	Number
	Choice
	Text
	Language
	List
)

// Setting declares one key: the file, --set, the menu and the manual all follow it.
type Setting struct {
	Key, Label, Doc string
	Type            Type
	Default         any
	// Min and Max bound a number, or the length of a Text or a List.
	Min, Max float64
	Choices  []string

	load  func(*Settings) any
	store func(*Settings, any)
}

func declare[T any](kind Type, key, label, doc string, field func(*Settings) *T, initial T) Setting {
	return Setting{
		Key: key, Label: label, Doc: doc, Type: kind, Default: initial,
		load:  func(s *Settings) any { return *field(s) },
		store: func(s *Settings, value any) { *field(s) = value.(T) },
	}
}

func boolean(key, label, doc string, field func(*Settings) *bool, initial bool) Setting {
	return declare(Bool, key, label, doc, field, initial)
}

func number(key, label, doc string, field func(*Settings) *float64, initial float64) Setting {
	return declare(Number, key, label, doc, field, initial)
}

func text(key, label, doc string, field func(*Settings) *string, initial string) Setting {
	return declare(Text, key, label, doc, field, initial)
}

func language(key, label, doc string, field func(*Settings) *string) Setting {
	return declare(Language, key, label, doc, field, AutoLanguage)
}

func list(key, label, doc string, field func(*Settings) *Items) Setting {
	return declare(List, key, label, doc, field, "")
}

// choice defaults to the first of choices.
func choice(key, label, doc string, field func(*Settings) *string, choices ...string) Setting {
	setting := declare(Choice, key, label, doc, field, choices[0])
	setting.Choices = choices
	return setting
}

func integer[T int | int64](key, label, doc string, field func(*Settings) *T, initial float64) Setting {
	return Setting{
		Key: key, Label: label, Doc: doc, Type: Integer, Default: initial,
		load:  func(s *Settings) any { return float64(*field(s)) },
		store: func(s *Settings, value any) { *field(s) = T(value.(float64)) },
	}
}

func (d Setting) within(low, high float64) Setting {
	d.Min, d.Max = low, high
	return d
}

// Get returns the setting's value in s.
func (d Setting) Get(s *Settings) any { return d.load(s) }

// accepts words the setting's type and range.
func (d Setting) accepts() string {
	switch d.Type {
	case Bool:
		return "true or false"
	case Integer:
		return fmt.Sprintf("a whole number from %s to %s", literal(d.Min), literal(d.Max))
	case Number:
		return fmt.Sprintf("a number from %s to %s", literal(d.Min), literal(d.Max))
	case Choice:
		return "one of " + strings.Join(d.Choices, ", ")
	case Language:
		return AutoLanguage + " or the code of a language, such as de or pt_BR"
	case List:
		return fmt.Sprintf("a list of up to %s texts", literal(d.Max))
	default:
		return fmt.Sprintf("text of %s to %s printable characters", literal(d.Min), literal(d.Max))
	}
}

// check returns the value to store. The type is known here, so "90" may stand for 90 and "High" for "high".
func (d Setting) check(given Value) (any, error) {
	data, hint := given.Data, ""
	typed, isString := data.(string)
	if isString {
		data = fromText(typed).Data
	}
	switch d.Type {
	case Bool:
		if b, ok := data.(bool); ok {
			return b, nil
		}
	case Integer, Number:
		if n, ok := data.(float64); ok && n >= d.Min && n <= d.Max && (d.Type == Number || n == math.Trunc(n)) {
			return n, nil
		}
	case Choice:
		if name := strings.ToLower(strings.TrimSpace(typed)); slices.Contains(d.Choices, name) {
			return name, nil
		}
		hint = suggest.DidYouMean(typed, d.Choices).String()
	case Language:
		if strings.EqualFold(strings.TrimSpace(typed), AutoLanguage) {
			return AutoLanguage, nil
		} else if code, err := locale.ParseLanguage(typed); err == nil {
			return string(code), nil
		}
	case List:
		if items, ok := parseItems(given, int(d.Max)); ok {
			return items, nil
		}
	case Text:
		name := strings.TrimSpace(given.Text)
		length := float64(utf8.RuneCountInString(name))
		if isScalar(data) && length >= d.Min && length <= d.Max && utf8.ValidString(name) && !strings.ContainsFunc(name, unicode.IsControl) {
			return name, nil
		}
	}
	return nil, fmt.Errorf("%s must be %s, not %s%s", d.Key, d.accepts(), given.shown(), hint)
}

// fromText reads a value that was typed without TOML's quotes.
func fromText(typed string) Value {
	value := Value{Data: typed, Text: typed}
	word := strings.ToLower(strings.TrimSpace(typed))
	if word == "true" || word == "false" {
		value.Data = word == "true"
	} else if n, err := strconv.ParseFloat(word, 64); err == nil && isScalar(n) {
		value.Data = n
	}
	return value
}

func isScalar(data any) bool {
	switch data := data.(type) {
	case float64:
		return !math.IsNaN(data) && !math.IsInf(data, 0)
	case bool, string:
		return true
	}
	return false
}

// shown is the value as a message quotes it: on one line, and short.
func (v Value) shown() string {
	if _, ok := v.Data.(string); ok {
		return fmt.Sprintf("%.60q", v.Text)
	}
	return fmt.Sprintf("%.60s", strings.Join(strings.Fields(v.Text), " "))
}
