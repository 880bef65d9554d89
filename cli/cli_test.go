package cli_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"emberbox/cli"
)

// The scripts in testdata/script run the real command line, with content/ as the built-in base game and a home of
// their own. Besides testscript's commands they have:
//
//	emberbox ARGS        also as `exec emberbox ARGS &`, to run in the background
//	exits CODE ARGS      runs emberbox, and wants exactly that exit code
//	await FILE REGEXP    waits until a file matches, such as the log of a command in the background
//
// $ROOT is the top of the source tree.

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"emberbox": func() {
		os.Exit(cli.Main(os.DirFS(filepath.Join(os.Getenv("ROOT"), "content")), os.Args[1:]))
	}})
}

func TestScripts(t *testing.T) {
	root, err := filepath.Abs("..")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script",
		Setup: func(env *testscript.Env) error {
			home := filepath.Join(env.WorkDir, ".home")
			env.Setenv("ROOT", root)
			env.Setenv("HOME", home)
			for _, folder := range []string{"CONFIG", "DATA", "CACHE"} {
				env.Setenv("XDG_"+folder+"_HOME", filepath.Join(home, folder))
			}
			// Otherwise every process sleeps for a second as it ends under -race.
			env.Setenv("GORACE", "atexit_sleep_ms=0")
			return os.Mkdir(home, 0o777)
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "await": await},
	})
}

func exits(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) == 0 {
		ts.Fatalf("usage: exits CODE ARGS")
	}
	code := 0
	if err := ts.Exec("emberbox", args[1:]...); err != nil {
		exit, exited := errors.AsType[*exec.ExitError](err)
		if !exited {
			ts.Fatalf("%v", err)
		}
		code = exit.ExitCode()
	}
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("the exit code is %d, not %s", code, args[0])
	}
}

func await(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) != 2 {
		ts.Fatalf("usage: await FILE REGEXP")
	}
	pattern, err := regexp.Compile("(?m)" + args[1])
	ts.Check(err)
	var data []byte
	for deadline := time.Now().Add(2 * time.Minute); !pattern.Match(data); time.Sleep(20 * time.Millisecond) {
		if data, _ = os.ReadFile(ts.MkAbs(args[0])); time.Now().After(deadline) {
			ts.Check(fmt.Errorf("%s never matched %s:\n%s", args[0], args[1], bytes.TrimSpace(data)))
		}
	}
}
