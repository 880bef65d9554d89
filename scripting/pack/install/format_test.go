package install

import (
	"os"
	"strings"
	"testing"

	"emberbox/scripting/mod"
	. "emberbox/tests/filetest"
)

func withFormatOneInstalled(t *testing.T) *player {
	p := newPlayer(t)
	Must(t, os.CopyFS(p.Dir, os.DirFS("testdata/format1")))
	return p
}

func TestModsFolderOfFormatOneLoadsAndIsStillTheInstallers(t *testing.T) {
	p := withFormatOneInstalled(t)
	set := mod.NewScanner(mod.Sources{ModsDir: p.Dir}).Scan()
	if got := describe(set); got != "frost 1.2.0, magic 2.1.0" || set.Settings["frost"]["chill"].Text != "3" {
		t.Errorf("the game loads %q, with the settings %v", got, set.Settings)
	}
	// Only files that match the lockfile are removed.
	p.then("")(p.remove("winter"))
}

func TestNewerPinsAreRefusedUntouched(t *testing.T) {
	p := withFormatOneInstalled(t)
	Write(t, p.Dir, pinsName, strings.Replace(p.read(pinsName), "format = 1", "format = 2", 1))
	p.refuses(pinsName, "update Emberbox")(p.remove("winter"))
}
