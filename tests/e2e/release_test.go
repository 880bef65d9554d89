//go:build linux

package e2e

import (
	"bytes"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"emberbox/cli"
	"emberbox/tests/filetest"
)

// The program that is packed here is the tests' own, since the flags of `make dist` would compile everything again.
func TestAReleaseArchiveIsWholeAndRunsFromAnyFolder(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	archive := filepath.Join(dir, "emberbox-trial.tar.gz")
	for _, step := range [][]string{{"../../tools/pack-release", binary, archive}, {"tar", "-xzf", archive, "-C", dir}} {
		if output, err := exec.Command(step[0], step[1:]...).CombinedOutput(); err != nil {
			t.Fatalf("%v: %v\n%s", step, err, output)
		}
	}
	top := filepath.Join(dir, "emberbox-trial")
	unpacked := func(dir string, args ...string) *exec.Cmd {
		cmd := command(dir, args...)
		cmd.Path = filepath.Join(top, "emberbox")
		return cmd
	}

	if output, err := unpacked(dir, "--version").Output(); string(output) != "emberbox version "+cli.Version+"\n" {
		t.Errorf("--version gives %q, %v", output, err)
	}
	checkLinks(t, top)
	notices, err := os.ReadFile(filepath.Join(top, "NOTICES.txt"))
	filetest.Must(t, err)
	for _, want := range []string{"Go and its standard library", "Yusuke Inuzuka", "Bigelow & Holmes", "go.etcd.io/bbolt@"} {
		if !bytes.Contains(notices, []byte(want)) {
			t.Errorf("the notices lack %q", want)
		}
	}

	empty := t.TempDir()
	game := startServer(t, unpacked(empty, "serve", "--flat", "--listen", "127.0.0.1:0"))
	filetest.Write(t, empty, "mods/late.lua", `ember.after(0, function() print("knight", ember.spawn("base:dullahan", 0, 0, 0):valid()) end)`)
	if said := game.await("knight\ttrue"); !strings.Contains(said, "emberbox-trial/mods: warning: not loaded") {
		t.Errorf("the game does not mention the mods beside it:\n%s", said)
	}
}

var link = regexp.MustCompile(`(?:\]\(|src=")([^\s")#:]+)[")#]`)

func checkLinks(t *testing.T, top string) {
	count := 0
	filetest.Must(t, filepath.WalkDir(top, func(page string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(page) != ".md" {
			return err
		}
		text, err := os.ReadFile(page)
		for _, match := range link.FindAllSubmatch(text, -1) {
			count++
			if _, err := os.Stat(filepath.Join(filepath.Dir(page), string(match[1]))); err != nil {
				t.Errorf("%s links to %s, which is not in the archive", strings.TrimPrefix(page, top+"/"), match[1])
			}
		}
		return err
	}))
	if count < 100 {
		t.Errorf("the manual has only %d links", count)
	}
}
