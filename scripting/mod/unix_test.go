//go:build linux || darwin

package mod

import (
	"fmt"
	"os"
	"syscall"
	"testing"
	"time"

	. "emberbox/tests/filetest"
)

func TestSymlinkedFoldersAndFilesLoadUnderTheLinksName(t *testing.T) {
	scanner := workspace(t, "src/dev/init.lua", "", "src/script.txt", "", "src/picture.png", "", "mods/README", "")
	Must(t, os.Symlink("../src/dev", "mods/frost"))
	Must(t, os.Symlink("../src/script.txt", "mods/one.lua"))
	Must(t, os.Symlink("../src/picture.png", "mods/picture.png"))
	Must(t, os.Symlink("../script.txt", "src/dev/lib.lua"))
	expectSet(t, scanner.Scan(), "frost(init.lua lib.lua) one(one.lua)")
}

func TestLoopsPipesAndDanglingLinksAreNamedAndPassedOver(t *testing.T) {
	scanner := workspace(t, "mods/a/init.lua", "")
	for link, target := range map[string]string{
		"mods/a/dangling": "nowhere", "mods/a/here": ".", "mods/a/self": "self", "mods/a/up": "..", "mods/gone": "nowhere",
	} {
		Must(t, os.Symlink(target, link))
	}
	Must(t, syscall.Mkfifo("mods/a/pipe.lua", 0o644))
	Must(t, syscall.Mkfifo("mods/pipe.zip", 0o644))
	expectSet(t, scanner.Scan(), "a(init.lua) gone! pipe!",
		"mods/a/dangling: warning: …leads nowhere", "mods/a/here: warning: …leads back", "mods/a/pipe.lua: warning: …pipe",
		"mods/a/self: warning: …circle", "mods/a/up: warning: …leads back", "mods/gone: …leads nowhere", "mods/pipe.zip: …pipe")
}

func TestLinksThatMultiplyStopAtTheFileLimit(t *testing.T) {
	scanner := workspace(t, "mods/a/init.lua", "", "wide/README", "", "leaf/README", "")
	for i := range 150 {
		Write(t, ".", fmt.Sprint("leaf/", i), "")
		Must(t, os.Symlink("../leaf", fmt.Sprint("wide/", i)))
		Must(t, os.Symlink("../../wide", fmt.Sprint("mods/a/", i)))
	}
	expectSet(t, scanner.Scan(), "a!", "mods/a: …limit of 20000 files")
}

func TestFileThatBecameUnreadableAfterListingIsAnError(t *testing.T) {
	workspace(t)
	Must(t, syscall.Mkfifo("pipe.lua", 0o644))
	for _, name := range []string{"pipe.lua", "gone.lua"} {
		s := &source{listed: listing{files: []diskFile{{name: name, path: name}}}, trusted: true}
		_, problems := s.read(name, time.Now())
		expectProblems(t, problems, name+": cannot be read")
		if s.trusted {
			t.Errorf("%s would not be tried again", name)
		}
	}
}

func TestEditThatKeepsSizeAndModificationTimeIsNoticed(t *testing.T) {
	scanner := workspace(t)
	for _, text := range []string{"one", "two"} {
		Write(t, ".", "mods/a.lua", text)
		Must(t, os.Chtimes("mods/a.lua", time.Unix(1e9, 0), time.Unix(1e9, 0)))
		time.Sleep(60 * time.Millisecond) // for the stamp to prove the content
		if got := textOf(t, scanner.Scan().Mods[0], "a.lua"); got != text {
			t.Errorf("read %q after %q was saved", got, text)
		}
	}
}

func TestBackslashNamesLeftByUnpackingLoad(t *testing.T) {
	expectSet(t, workspace(t, `mods/a/a\init.lua`, "", `mods/a/a\ai\chase.lua`, "").Scan(), "a(ai/chase.lua init.lua)")
}
