// Package input turns keys and mouse buttons into the game's actions.
package input

import (
	"fmt"
	"slices"
	"strings"

	"emberbox/engine/core/suggest"
)

// Key names a key or a mouse button. Keys are named for their place on a US keyboard, whatever the layout.
type Key string

var allKeys = listKeys()

func listKeys() []Key {
	var keys []Key
	for _, c := range "abcdefghijklmnopqrstuvwxyz0123456789" {
		keys = append(keys, Key(c))
	}
	numbered := func(prefix string, first, last int) {
		for n := first; n <= last; n++ {
			keys = append(keys, Key(fmt.Sprint(prefix, n)))
		}
	}
	numbered("f", 1, 24)
	keys = append(keys,
		"space", "enter", "escape", "tab", "backspace", "insert", "delete", "home", "end", "page_up", "page_down",
		"up", "down", "left", "right",
		"left_shift", "right_shift", "left_control", "right_control", "left_alt", "right_alt", "left_super", "right_super",
		"caps_lock", "scroll_lock", "num_lock", "print_screen", "pause", "menu",
		"apostrophe", "comma", "minus", "period", "slash", "semicolon", "equal",
		"left_bracket", "right_bracket", "backslash", "grave", "intl_backslash")
	numbered("keypad_", 0, 9)
	keys = append(keys,
		"keypad_decimal", "keypad_divide", "keypad_multiply", "keypad_subtract", "keypad_add", "keypad_enter", "keypad_equal",
		"mouse_left", "mouse_right", "mouse_middle")
	numbered("mouse_", 4, 8)
	return append(keys, "wheel_up", "wheel_down")
}

var labels = map[Key]string{
	"apostrophe": "'", "comma": ",", "minus": "-", "period": ".", "slash": "/", "semicolon": ";", "equal": "=",
	"left_bracket": "[", "right_bracket": "]", "backslash": `\`, "grave": "Backquote",
	"escape": "Esc", "left_control": "Left Ctrl", "right_control": "Right Ctrl",
	"mouse_left": "Left Click", "mouse_right": "Right Click", "mouse_middle": "Middle Click",
}

// Common names that are too far from ours in spelling to be suggested.
var otherNames = map[Key]Key{
	"shift": "left_shift", "ctrl": "left_control", "control": "left_control", "alt": "left_alt",
	"return": "enter", "spacebar": "space", "del": "delete", "tilde": "grave",
	"mouse1": "mouse_left", "mouse2": "mouse_right", "mouse3": "mouse_middle",
	"mouse_1": "mouse_left", "mouse_2": "mouse_right", "mouse_3": "mouse_middle",
	"lmb": "mouse_left", "rmb": "mouse_right", "mmb": "mouse_middle",
}

// Keys lists every key and button.
func Keys() []Key { return slices.Clone(allKeys) }

// Valid reports whether key is one of Keys.
func Valid(key Key) bool { return slices.Contains(allKeys, key) }

// ParseKey accepts a key's name or its label, in any case.
func ParseKey(name string) (Key, error) {
	typed := strings.ToLower(strings.TrimSpace(name))
	plain := Key(strings.NewReplacer(" ", "_", "-", "_").Replace(typed))
	if Valid(plain) {
		return plain, nil
	}
	for key, label := range labels {
		if strings.EqualFold(label, typed) {
			return key, nil
		}
	}
	if key, ok := otherNames[plain]; ok {
		return "", fmt.Errorf("unknown key %q; did you mean %q?", name, key)
	}
	names := make([]string, len(allKeys))
	for i, key := range allKeys {
		names[i] = string(key)
	}
	return "", fmt.Errorf("unknown key %q%s", name, suggest.DidYouMean(string(plain), names))
}

// IsWord tells a key's label that can be translated from a letter, a sign or F1.
func IsWord(label string) bool { return len(label) > 1 && label[0] <= 'Z' && label[1] >= 'a' }

// Label is the key's name on a US keyboard. Layout.Label gives the one that a player sees.
func (k Key) Label() string {
	if label, ok := labels[k]; ok {
		return label
	}
	words := strings.Fields(strings.ReplaceAll(string(k), "_", " "))
	for i, word := range words {
		words[i] = strings.ToUpper(word[:1]) + word[1:]
	}
	return strings.Join(words, " ")
}
