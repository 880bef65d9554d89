package settings

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"emberbox/engine/core/suggest"
)

// MaxModText is the most bytes of text that a mod's setting can be given in the game.
const MaxModText = 4096

// ModSetting is a setting as a mod declares it.
type ModSetting struct {
	Name, Doc string
	// Default is a float64, a bool or a string, and so is every value of the setting.
	Default  any
	Min, Max *float64
	Choices  []string
}

// Read gives a value as the setting's type, where it can be that. A setting of text takes 007 as it was typed.
func (d *ModSetting) Read(given Value) any {
	_, wantsText := d.Default.(string)
	if _, isText := given.Data.(string); wantsText && !isText {
		return given.Text
	}
	return given.Data
}

// Refusal says what a value should have been, or "".
func (d *ModSetting) Refusal(value any) string {
	number, isNumber := value.(float64)
	switch {
	case typeName(value) != typeName(d.Default):
		return "a " + typeName(d.Default)
	case isNumber && (d.Min != nil && number < *d.Min || d.Max != nil && number > *d.Max):
		var ends []string
		if d.Min != nil {
			ends = append(ends, "at least "+literal(*d.Min))
		}
		if d.Max != nil {
			ends = append(ends, "at most "+literal(*d.Max))
		}
		return strings.Join(ends, " and ")
	case len(d.Choices) > 0 && !slices.Contains(d.Choices, Format(value)):
		return "one of " + strings.Join(d.Choices, ", ")
	}
	return ""
}

func typeName(value any) string {
	switch value.(type) {
	case float64:
		return "number"
	case bool:
		return "boolean"
	}
	return "string"
}

// Parse checks what a player has typed. Text is taken letter for letter, quotes included. An error begins with the name.
func (d *ModSetting) Parse(typed string) (Value, error) {
	given := fromText(typed)
	value := d.Read(given)
	want, hint := d.Refusal(value), ""
	switch {
	case want == "a boolean":
		want = "true or false"
	case want == "a number" && strings.Contains(typed, ","):
		hint = "; write it with a decimal point and no commas, like 0.5"
	case want != "":
		hint = suggest.DidYouMean(typed, d.Choices).String()
	case len(d.Choices) > 0:
	case len(typed) > MaxModText || !utf8.ValidString(typed) || strings.ContainsFunc(typed, unicode.IsControl):
		want = fmt.Sprintf("one line of at most %d bytes of UTF-8", MaxModText)
	}
	if want != "" {
		return Value{}, fmt.Errorf("%s must be %.300s, not %s%s", d.Name, want, given.shown(), hint)
	}
	return Value{Data: value, Text: Format(value)}, nil
}

// Format writes a mod's value as Parse reads it.
func Format(value any) string {
	if text, is := value.(string); is {
		return text
	}
	return literal(value)
}

// Unquote takes off the quotes that are optional on a command line.
func Unquote(typed string) string {
	if text, is := parseTyped([]string{"mods"}, typed).Data.(string); is {
		return text
	}
	return typed
}

// SaveMod writes one value of a mod's into the file at path, as Save does. A nil value is removed.
func SaveMod(path, id, name string, value any) error {
	c := change{path: []string{"mods", id, name}}
	if value != nil {
		c.literal = literal(value)
	}
	return (&File{path: path, changes: []change{c}}).Save()
}

// ModLabel is what the menu calls a mod's setting: "Night length" for night_length.
func ModLabel(name string) string {
	letters := []rune(strings.ReplaceAll(name, "_", " "))
	if len(letters) > 0 {
		letters[0] = unicode.ToUpper(letters[0])
	}
	return string(letters)
}
