//go:build linux

package e2e

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"emberbox/tests/filetest"
)

// server is a running `emberbox serve`.
type server struct {
	t       *testing.T
	log     string
	console io.Writer
}

// startServer waits until the console answers.
func startServer(t *testing.T, game *exec.Cmd) *server {
	log, err := os.Create(filepath.Join(t.TempDir(), "log"))
	filetest.Must(t, err)
	defer log.Close()
	game.Stdout, game.Stderr = log, log
	console, err := game.StdinPipe()
	filetest.Must(t, err)
	filetest.Must(t, game.Start())
	t.Cleanup(func() {
		_ = game.Process.Kill()
		_ = game.Wait()
	})
	s := &server{t, log.Name(), console}
	fmt.Fprintln(console, `print("the game runs")`)
	s.await("the game runs")
	return s
}

// await gives all that the game has printed, once that holds a text.
func (s *server) await(text string) string {
	s.t.Helper()
	for deadline := time.Now().Add(2 * time.Minute); ; time.Sleep(20 * time.Millisecond) {
		if said, _ := os.ReadFile(s.log); strings.Contains(string(said), text) {
			return string(said)
		} else if time.Now().After(deadline) {
			s.t.Fatalf("the game never said %q:\n%s", text, said)
		}
	}
}
