package locale

import (
	"slices"
	"strings"
)

const longestPlaceholder = 64

// cutPlaceholder splits a text around its first {name}. Other braces are just text.
func cutPlaceholder(text string) (before, name, after string) {
	for from := 0; ; {
		brace := strings.IndexByte(text[from:], '{')
		if brace < 0 {
			return text, "", ""
		}
		from += brace + 1
		end := from
		for end < len(text) && end-from < longestPlaceholder && isNameByte(text[end]) {
			end++
		}
		if end > from && end < len(text) && text[end] == '}' {
			return text[:from-1], text[from:end], text[end+1:]
		}
	}
}

func isNameByte(b byte) bool {
	return b == '_' || b >= 'a' && b <= 'z' || b >= 'A' && b <= 'Z' || b >= '0' && b <= '9'
}

// Placeholders lists the names in braces in some texts, in order and each once.
func Placeholders(texts ...string) (names []string) {
	for _, text := range texts {
		for text != "" {
			var name string
			if _, name, text = cutPlaceholder(text); name != "" {
				names = append(names, name)
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}
