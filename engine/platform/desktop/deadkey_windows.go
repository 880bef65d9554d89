//go:build cgo

package desktop

/*
#include <windows.h>

// Translating a space uses up the accent that waits for a letter. Some layouts chain several.
static void translate_space(void) {
	BYTE held[256] = {0};
	WCHAR text[16];
	for (int i = 0; i < 4 && ToUnicode(VK_SPACE, MapVirtualKeyW(VK_SPACE, MAPVK_VK_TO_VSC), held, text, 16, 0) < 0; i++) {}
}
*/
import "C"

import "github.com/go-gl/glfw/v3.3/glfw"

func forgetDeadKey(*glfw.Window) { C.translate_space() }
