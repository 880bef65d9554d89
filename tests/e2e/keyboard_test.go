//go:build linux && cgo

package e2e

import (
	"strings"
	"testing"
)

const echoMod = `
ember.on("chat", function(_, text) print("said <" .. text .. ">") end)
`

// X keycodes, which name a key's place whatever the layout. They are named here for a US keyboard.
var places = strings.NewReplacer("GRAVE", "49", "EQUAL", "21", "ISO", "94", "PERIOD", "60", "CTRL", "37", "ALT", "64",
	"ENTER", "36", "A", "38", "T", "28", "V", "55")

func TestTypingAndPastingFollowTheLayout(t *testing.T) {
	d := newDesk(t)
	d.run("setxkbmap", "de")
	d.play(echoMod, "LC_ALL=C.UTF-8", "XMODIFIERS=@im=none")
	press := func(keys, printed string) {
		t.Helper()
		d.expect("key "+places.Replace(keys), printed)
	}

	// The console's key is a dead ^, which opens it cleanly and can then be typed there.
	press("GRAVE p r i n t parenleft 3 GRAVE space 4 parenright ENTER", "81\n")
	press("Escape T A EQUAL A ENTER", "said <aá>")
	press("T ISO A ENTER", "said <<a>")

	d.copy("pasted")
	press("T A CTRL+V ENTER", "said <apasted>")
	press("T A CTRL+ALT+V ENTER", "said <a>") // as Windows reports AltGr
	press("T shift+Insert ENTER", "said <pasted>")
	d.run("setxkbmap", "us", "-variant", "dvorak")
	press("T CTRL+V A CTRL+PERIOD ENTER", "said <apasted>")
	d.run("setxkbmap", "ru")
	press("T A CTRL+V ENTER", "said <фpasted>")
}
