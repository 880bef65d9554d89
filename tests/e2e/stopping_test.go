//go:build linux

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"emberbox/tests/filetest"
)

// The mod fills any pipe at once. Its warning, on stderr, tells the test that it has played on regardless.
const talker = `
if ember.state.played then
  print("remembered")
  return
end
local ticks = 0
ember.on("tick", function()
  print(string.rep("x", 4000))
  ticks = ticks + 1
  ember.state.played = true
  if ticks == 40 then
    error("played on")
  end
end)`

func TestTheWorldIsSavedHoweverTheGameIsStoppedAndWhoeverReadsIt(t *testing.T) {
	serve, run := []string{"serve", "--listen", "127.0.0.1:0"}, []string{"run", "--ticks", "1000000000"}
	for name, c := range map[string]struct {
		args   []string
		closed bool
		signal os.Signal
		code   int
	}{
		"serve, unread, hung up":    {serve, false, syscall.SIGHUP, 0},
		"serve, closed, terminated": {serve, true, syscall.SIGTERM, 0},
		"run, unread, interrupted":  {run, false, syscall.SIGINT, 1},
		"run, closed":               {run, true, nil, 1},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			filetest.Write(t, dir, "mods/talker.lua", talker)
			reader, writer, err := os.Pipe()
			filetest.Must(t, err)
			defer reader.Close()
			log, err := os.Create(filepath.Join(dir, "log"))
			filetest.Must(t, err)
			defer log.Close()
			game := command(dir, append(c.args, "--flat", "--world", "w")...)
			game.Stdout, game.Stderr = writer, log
			filetest.Must(t, game.Start())
			writer.Close()
			defer time.AfterFunc(2*time.Minute, func() { _ = game.Process.Kill() }).Stop()
			if c.closed {
				reader.Close()
			}
			if c.signal != nil {
				(&server{t: t, log: log.Name()}).await("played on")
				filetest.Must(t, game.Process.Signal(c.signal))
			}
			if err := game.Wait(); game.ProcessState.ExitCode() != c.code {
				t.Errorf("it ended with %v, not code %d", err, c.code)
			}
			if said, err := command(dir, "run", "--ticks", "1", "--world", "w").CombinedOutput(); !strings.Contains(string(said), "remembered") {
				t.Errorf("reopened, it said %.100q, %v", said, err)
			}
		})
	}
}
