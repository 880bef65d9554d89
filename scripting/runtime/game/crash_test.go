//go:build unix

package game_test

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// ledger writes one count to state, to an entity's data, to its health and to the blocks, on every tick.
const ledger = `ember.creature("clerk", { health = 1e9 })
ember.on("tick", function()
  local s = ember.state
  s.clerk, s.count = s.clerk or ember.spawn("clerk", 0, 0, 0), (s.count or 0) + 1
  s.clerk.data.count = s.count
  s.clerk:damage(1)
  ember.set_block(s.count, 5, 0, "base:stone")
  s[s.count] = ("x"):rep(1000)
end)`

const balanced = `local s = ember.state
	return s.count == s.clerk.data.count, s.count == 1e9 - s.clerk:health(), #ember.entities(),
		ember.get_block(s.count, 5, 0), ember.get_block(s.count + 1, 5, 0)`

// The test binary is its own victim: with these set, it plays and saves until it is killed.
const (
	victimWorld = "EMBERBOX_TEST_WORLD"
	victimMods  = "EMBERBOX_TEST_MODS"
	victimLimit = "EMBERBOX_TEST_FILE_LIMIT"
)

func TestMain(m *testing.M) {
	if dir := os.Getenv(victimWorld); dir != "" {
		beVictim(dir)
	}
	os.Exit(m.Run())
}

func beVictim(dir string) {
	b := &table{t: &testing.T{}}
	b.config = configFor(os.Getenv(victimMods), os.Stdout, os.Stdout)
	b.config.SaveTicks = 2
	b.in(dir)
	var usual syscall.Rlimit
	_ = syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual)
	if limit, err := strconv.ParseUint(os.Getenv(victimLimit), 10, 64); err == nil {
		_ = syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: limit, Max: usual.Max})
		go func() { // a line on stdin frees the disk
			_, _ = fmt.Scanln()
			_ = syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual)
		}()
	}
	for last, end := int64(0), time.Now().Add(2*time.Minute); time.Now().Before(end); time.Sleep(time.Millisecond) {
		if written, err := b.run(1).config.Store.Poll(); written != last && err == nil {
			last = written
			fmt.Println("saved", written)
		}
	}
	os.Exit(1)
}

type victim struct {
	t     *testing.T
	cmd   *exec.Cmd
	lines *bufio.Scanner
	free  func()
}

func startVictim(b *table, dir string, env ...string) *victim {
	cmd := exec.Command(os.Args[0])
	cmd.Env = append(append(os.Environ(), env...), victimWorld+"="+dir, victimMods+"="+b.config.Sources.ModsDir)
	out, err := cmd.StdoutPipe()
	must(b.t, err)
	in, err := cmd.StdinPipe()
	must(b.t, err)
	must(b.t, cmd.Start())
	v := &victim{b.t, cmd, bufio.NewScanner(out), func() { fmt.Fprintln(in) }}
	b.t.Cleanup(v.kill)
	return v
}

func (v *victim) await(text string) string {
	for v.lines.Scan() {
		if _, rest, found := strings.Cut(v.lines.Text(), text); found {
			return rest
		}
	}
	v.t.Fatalf("the game ended without saying %q", text)
	return ""
}

func (v *victim) kill() {
	_ = v.cmd.Process.Kill()
	_ = v.cmd.Wait()
}

// count opens the world, checks that it is one whole moment, and gives its count.
func (b *table) count(dir string) int {
	b.in(dir).is("m", balanced, "true true 1 base:stone air")
	text, _ := b.Host.Eval("m", "ember.state.count")
	must(b.t, b.Close())
	count, _ := strconv.Atoi(text)
	return count
}

func TestAKilledGameLeavesOneWholeRecentMoment(t *testing.T) {
	b, dir, random := prepare(t, files{"m.lua": ledger}), t.TempDir(), rand.New(rand.NewPCG(3, 4))
	count := 0
	for range 12 {
		v := startVictim(b, dir)
		saves, _ := strconv.Atoi(v.await("saved "))
		time.Sleep(time.Duration(random.IntN(30_000)) * time.Microsecond)
		v.kill()
		before := count
		if count = b.count(dir); count < before+2*saves {
			t.Fatalf("%d saves after %d left a count of %d", saves, before, count)
		}
	}
}

func TestAFullDiskKeepsTheLastSaveAndSavingGoesOnOnceThereIsRoom(t *testing.T) {
	b, dir := prepare(t, files{"m.lua": ledger}), t.TempDir()
	v := startVictim(b, dir, victimLimit+"=300000")
	v.await("cannot save")
	v.kill()
	full := b.count(dir)

	v = startVictim(b, dir, victimLimit+"=300000")
	v.await("cannot save")
	v.free()
	v.await("saved ")
	v.kill()
	if count := b.count(dir); count <= full {
		t.Fatalf("the count went from %d to %d", full, count)
	}
}
