//go:build linux

package launcher

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	. "emberbox/tests/filetest"
)

func TestOnlyFilesOfThePlayersModsAreOpenedAndNoShellReadsTheirNames(t *testing.T) {
	p := newPlayer(t)
	t.Chdir(p.home)
	const odd = "mods/-a $(touch x) {line};.lua"
	Write(t, p.home, odd, "", "mods/frost.zip", "", "secret.lua", "", "my tools/xdg-open", "#!/bin/sh\nprintf '%s|' \"$@\" >told; mv told opened\n")
	standIn, w := filepath.Join(p.home, "my tools", "xdg-open"), workshop{p.Launcher}
	Must(t, os.Chmod(standIn, 0o755))
	t.Setenv("PATH", filepath.Dir(standIn)+":"+os.Getenv("PATH"))
	opens := func(err error, want string) {
		t.Helper()
		Must(t, err)
		got, err := os.ReadFile("opened")
		for deadline := time.Now().Add(time.Minute); err != nil && time.Now().Before(deadline); got, err = os.ReadFile("opened") {
			time.Sleep(time.Millisecond)
		}
		if Must(t, os.Remove("opened")); string(got) != strings.ReplaceAll(want, "~", p.home) {
			t.Errorf("the program was given %s, want %s", got, want)
		}
	}
	p.settings.Editor.Command = `"` + standIn + `" --goto {file}:{line}`
	opens(w.Edit(odd, 7), "--goto|~/"+odd+":7|")
	made, err := w.NewMod(" Frost Blade", "weapon")
	Must(t, err)
	p.settings.Editor.Command = "xdg-open"
	opens(w.Edit(filepath.Join(made, "init.lua"), 0), "~/mods/frost_blade/init.lua|")
	opens(w.Reveal(made), "~/mods/frost_blade|")
	opens(w.Reveal("mods/frost.zip"), "~/mods|")

	explains(t, w.Edit("mods/frost.zip/ai/chase.lua", 1), "unpack frost.zip")
	explains(t, w.Edit("content/init.lua", 1), "emberbox init")
	explains(t, w.Edit("mods/../secret.lua", 1), "not a file of your mods")
	explains(t, w.Edit("mods/gone.lua", 1), "not there any more")
	for _, p.settings.Editor.Command = range []string{"no-such-editor", `"unclosed`} {
		explains(t, w.Edit(odd, 1), "Name yours under Settings")
	}
}
