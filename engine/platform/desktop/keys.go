//go:build cgo

package desktop

import (
	"fmt"

	"github.com/go-gl/glfw/v3.3/glfw"

	"emberbox/engine/core/input"
)

var keyNames = nameKeys()

func nameKeys() map[glfw.Key]input.Key {
	names := map[glfw.Key]input.Key{
		glfw.KeySpace: "space", glfw.KeyEnter: "enter", glfw.KeyEscape: "escape", glfw.KeyTab: "tab",
		glfw.KeyBackspace: "backspace", glfw.KeyInsert: "insert", glfw.KeyDelete: "delete",
		glfw.KeyHome: "home", glfw.KeyEnd: "end", glfw.KeyPageUp: "page_up", glfw.KeyPageDown: "page_down",
		glfw.KeyUp: "up", glfw.KeyDown: "down", glfw.KeyLeft: "left", glfw.KeyRight: "right",
		glfw.KeyLeftShift: "left_shift", glfw.KeyRightShift: "right_shift",
		glfw.KeyLeftControl: "left_control", glfw.KeyRightControl: "right_control",
		glfw.KeyLeftAlt: "left_alt", glfw.KeyRightAlt: "right_alt",
		glfw.KeyLeftSuper: "left_super", glfw.KeyRightSuper: "right_super",
		glfw.KeyCapsLock: "caps_lock", glfw.KeyScrollLock: "scroll_lock", glfw.KeyNumLock: "num_lock",
		glfw.KeyPrintScreen: "print_screen", glfw.KeyPause: "pause", glfw.KeyMenu: "menu",
		glfw.KeyApostrophe: "apostrophe", glfw.KeyComma: "comma", glfw.KeyMinus: "minus", glfw.KeyPeriod: "period",
		glfw.KeySlash: "slash", glfw.KeySemicolon: "semicolon", glfw.KeyEqual: "equal",
		glfw.KeyLeftBracket: "left_bracket", glfw.KeyRightBracket: "right_bracket",
		glfw.KeyBackslash: "backslash", glfw.KeyGraveAccent: "grave",
		glfw.KeyWorld1: "intl_backslash", glfw.KeyWorld2: "intl_backslash", // each system has one of the two
		glfw.KeyKPDecimal: "keypad_decimal", glfw.KeyKPDivide: "keypad_divide", glfw.KeyKPMultiply: "keypad_multiply",
		glfw.KeyKPSubtract: "keypad_subtract", glfw.KeyKPAdd: "keypad_add",
		glfw.KeyKPEnter: "keypad_enter", glfw.KeyKPEqual: "keypad_equal",
	}
	for n := range glfw.Key(26) {
		names[glfw.KeyA+n] = input.Key(rune('a' + n))
	}
	for n := range glfw.Key(10) {
		names[glfw.Key0+n], names[glfw.KeyKP0+n] = input.Key(fmt.Sprint(n)), input.Key(fmt.Sprint("keypad_", n))
	}
	for n := range glfw.Key(24) {
		names[glfw.KeyF1+n] = input.Key(fmt.Sprint("f", n+1))
	}
	return names
}

// readLayout asks what the keys type now, since a player may switch layouts at any time.
func readLayout(layout input.Layout) {
	clear(layout)
	for key, name := range keyNames {
		if key <= glfw.KeyWorld2 && glfw.GetKeyScancode(key) >= 0 {
			if symbol := []rune(glfw.GetKeyName(key, 0)); len(symbol) == 1 {
				layout[name] = symbol[0]
			}
		}
	}
}

// pastes rules out Alt, because Windows reports AltGr as Ctrl and Alt.
func pastes(layout input.Layout, key input.Key, held glfw.ModifierKey) bool {
	if key == "insert" {
		return held == glfw.ModShift
	}
	return held&(glfw.ModControl|glfw.ModSuper) != 0 && held&glfw.ModAlt == 0 && layout.Is(key, "v")
}

var buttonNames = [glfw.MouseButtonLast + 1]input.Key{
	"mouse_left", "mouse_right", "mouse_middle", "mouse_4", "mouse_5", "mouse_6", "mouse_7", "mouse_8",
}
