// Package locale lets each player read in their own language. The world holds only translatable text: ordinary strings that
// carry their mod, source and values between markers. A Translator resolves them where they are shown.
package locale

import (
	"strconv"
	"strings"
)

// Worlds and replays store translatable text, so its form is frozen:
//
//	opening version mod separator source [separator plural] {nextValue name separator value} closing
//
// Only a value may hold further markers. Players cannot type control characters, so they cannot forge any.
const (
	opening   = '\x1c'
	closing   = '\x1d'
	nextValue = '\x1e'
	separator = '\x1f'
	version   = '1'
)

// Engine stands in place of a mod's id in the game's own text.
const Engine = ""

// Count is the placeholder that chooses a plural form.
const Count = "count"

// MaxDepth is how deep translatable text may lie within the values of other such text, counting the outermost.
const MaxDepth = 8

// Message is translatable text, taken apart.
type Message struct {
	Mod    string // whose catalogues translate it
	Source string
	Plural string // of the Source, or ""
	Values []Value
}

// Value fills the placeholder {Name}. Its text may be translatable.
type Value struct{ Name, Text string }

// IsMarker reports whether a letter is one of those that frame translatable text.
func IsMarker(letter rune) bool { return letter >= opening && letter <= separator }

// IsTranslatable reports whether any part of a text is.
func IsTranslatable(text string) bool { return strings.Contains(text, string(opening)+string(version)) }

func indexMarker(text string) int {
	for i := range len(text) {
		if IsMarker(rune(text[i])) {
			return i
		}
	}
	return -1
}

// String gives the message as translatable text.
func (m Message) String() string {
	text := append(make([]byte, 0, 64+len(m.Source)+len(m.Plural)), opening, version)
	text = appendPlain(append(appendPlain(text, m.Mod), separator), m.Source)
	if m.Plural != "" {
		text = appendPlain(append(text, separator), m.Plural)
	}
	for _, value := range m.Values {
		text = appendBalanced(append(appendPlain(append(text, nextValue), value.Name), separator), value.Text)
	}
	return string(append(text, closing))
}

func appendPlain(to []byte, text string) []byte {
	for i := indexMarker(text); i >= 0; i = indexMarker(text) {
		to, text = append(to, text[:i]...), text[i+1:]
	}
	return append(to, text...)
}

// appendBalanced keeps a value that was cut short from reaching into the message around it.
func appendBalanced(to []byte, text string) []byte {
	depth := 0
	for _, b := range []byte(text) {
		switch {
		case b == opening:
			depth++
		case depth == 0 && IsMarker(rune(b)):
			continue
		case b == closing:
			depth--
		}
		to = append(to, b)
	}
	return append(to, strings.Repeat(string(closing), depth)...)
}

// Depth is 0 for plain text, 1 for translatable text with plain values, and so on.
func Depth(text string) (deepest int) {
	depth := 0
	for _, b := range []byte(text) {
		if b == opening {
			depth++
			deepest = max(deepest, depth)
		} else if b == closing && depth > 0 {
			depth--
		}
	}
	return deepest
}

// cutMessage reads what follows an opening marker. What is cut short ends with the text.
func cutMessage(text string) (m Message, known bool, rest string) {
	start, depth, pieces := 0, 0, 0
	piece := func(end int) {
		name, content, _ := strings.Cut(text[start:end], string(separator))
		if pieces++; pieces > 1 {
			m.Values = append(m.Values, Value{name, content})
		} else {
			m.Mod, known = strings.CutPrefix(name, string(version))
			m.Source, m.Plural, _ = strings.Cut(content, string(separator))
		}
		start = end + 1
	}
	for i := range len(text) {
		switch b := text[i]; {
		case b == opening:
			depth++
		case b == closing && depth > 0:
			depth--
		case b == closing:
			piece(i)
			return m, known, text[i+1:]
		case b == nextValue && depth == 0:
			piece(i)
		}
	}
	piece(len(text))
	return m, known, ""
}

// Messages lists the outermost translatable parts of a text.
func Messages(text string) (messages []Message) {
	for {
		_, after, found := strings.Cut(text, string(opening))
		if !found {
			return messages
		}
		var m Message
		m, _, text = cutMessage(after)
		messages = append(messages, m)
	}
}

// Mark makes a mod's text translatable, unless it is empty or is so already.
func Mark(mod, text string) string {
	if text == "" || IsTranslatable(text) {
		return text
	}
	return Message{Mod: mod, Source: text}.String()
}

// MarkAll is Mark for a list.
func MarkAll(mod string, texts []string) (marked []string) {
	for _, text := range texts {
		marked = append(marked, Mark(mod, text))
	}
	return marked
}

// Text is the game's own translatable text. Its source must be a literal, so that it is found for the template.
// The name of each placeholder is followed by its value.
func Text(source string, namesAndValues ...string) string {
	return Message{Mod: Engine, Source: source, Values: pairs(namesAndValues)}.String()
}

// Plural is Text that depends on a number, which fills {count}.
func Plural(one, many string, count int, namesAndValues ...string) string {
	values := append(pairs(namesAndValues), Value{Count, strconv.Itoa(count)})
	return Message{Mod: Engine, Source: one, Plural: many, Values: values}.String()
}

func pairs(list []string) (values []Value) {
	for i := 0; i+1 < len(list); i += 2 {
		values = append(values, Value{list[i], list[i+1]})
	}
	return values
}
