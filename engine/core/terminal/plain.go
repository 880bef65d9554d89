// Package terminal writes to stdout and stderr so that no text can command them, and they cannot hold up the game.
package terminal

import (
	"fmt"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Escape spells out what a terminal would obey rather than show, but for line ends and tabs. JSON stays valid and equal.
func Escape(text string) string {
	var escaped strings.Builder
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		switch {
		case r == utf8.RuneError && size == 1:
			fmt.Fprintf(&escaped, `\x%02x`, text[0])
		case r != '\n' && r != '\t' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)):
			fmt.Fprintf(&escaped, `\u%04x`, r)
		default:
			escaped.WriteRune(r)
		}
		text = text[size:]
	}
	return escaped.String()
}

// Plain escapes all that is written through it. Each write must hold whole characters.
func Plain(out io.Writer) io.Writer { return plain{out} }

type plain struct{ out io.Writer }

func (p plain) Write(text []byte) (int, error) {
	if _, err := io.WriteString(p.out, Escape(string(text))); err != nil {
		return 0, err
	}
	return len(text), nil
}
