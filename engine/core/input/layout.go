package input

import "unicode"

// Layout is what each key types by itself, on the player's keyboard. An empty one is the US layout.
type Layout map[Key]rune

// latin is false of layouts such as the Russian, whose keys also bear the US letters and go by those in shortcuts.
func (l Layout) latin() bool {
	for _, symbol := range l {
		if symbol == 'v' {
			return true
		}
	}
	return false
}

// Label is a key's name as it is printed on this keyboard.
func (l Layout) Label(key Key) string {
	symbol := l[key]
	// A French keyboard needs Shift for its digits, yet the keys are known by them.
	numbered := len(key) == 1 && key >= "1" && key <= "9"
	upper := unicode.ToUpper(symbol)
	switch {
	case numbered || !unicode.In(symbol, unicode.L, unicode.N, unicode.P, unicode.S) || !l.latin():
		return key.Label()
	case symbol == '`':
		return labels["grave"]
	case unicode.ToLower(upper) != symbol: // the Turkish ı would become a second I
		return string(symbol)
	}
	return string(upper)
}

// Is reports whether a key bears the symbol that a US keyboard has on another, as shortcuts such as Ctrl+V need.
func (l Layout) Is(key, us Key) bool { return l.Label(key) == us.Label() }
