//go:build unix

package install

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"emberbox/scripting/mod"
	. "emberbox/scripting/pack/packtest"
	"emberbox/scripting/pack/registry"
	"emberbox/scripting/runtime/watch"
	. "emberbox/tests/filetest"
)

const (
	beforeUpdate = "a 1.0.0, b 1.0.0, old 1.0.0, level 1.0.0"
	afterUpdate  = "a 2.0.0, b 2.0.0, new 1.0.0, level 2.0.0"
)

// TestMain doubles as a process that updates a folder, and that is killed or runs out of room on the way.
func TestMain(m *testing.M) {
	f := Folder{Dir: os.Getenv("UPDATE_FOLDER"), Client: &registry.Client{}}
	if f.Dir == "" {
		os.Exit(m.Run())
	}
	steps, _ := strconv.Atoi(os.Getenv("KILL_AT_STEP"))
	f.afterStep = func() {
		if steps--; steps == 0 {
			_ = syscall.Kill(os.Getpid(), syscall.SIGKILL)
			select {}
		}
	}
	var err error
	if os.Getenv("NO_ROOM") != "" {
		err = syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 900, Max: 900})
	}
	if err == nil {
		_, err = f.Update(context.Background(), nil)
	}
	if err != nil {
		fmt.Println(err)
		os.Exit(1)
	}
}

func (p *player) updateInAnotherProcess(setting string) (Report, error) {
	child := exec.Command(os.Args[0])
	child.Env = append(os.Environ(), "UPDATE_FOLDER="+p.Dir, "GORACE=atexit_sleep_ms=0", setting)
	if output, err := child.CombinedOutput(); err != nil {
		return Report{}, fmt.Errorf("%w: %s", err, output)
	}
	return Report{}, nil
}

// readyToUpdate has a pack whose update replaces, adds and removes mods, and changes settings and pins.
func readyToUpdate(t *testing.T) *player {
	p := newPlayer(t)
	p.publishPack("1.0.0", nil, Mod(t, "a 1.0.0", nil), Mod(t, "b 1.0.0", nil), Mod(t, "old 1.0.0", nil))
	p.then(beforeUpdate)(p.install("winter"))
	p.publishPack("2.0.0", Key(t), Mod(t, "a 2.0.0", nil), Mod(t, "b 2.0.0", nil), Mod(t, "new 1.0.0", nil))
	return p
}

func (p *player) twin() *player {
	twin := newPlayer(p.t)
	Must(p.t, os.CopyFS(twin.Dir, os.DirFS(p.Dir)))
	return twin
}

func TestKillAtAnyStepLeavesAllOfAChangeOrNone(t *testing.T) {
	original := readyToUpdate(t)
	whole, outcomes := original.twin(), map[string]int{}
	whole.then(afterUpdate)(whole.update())
	for step := 1; ; step++ {
		p := original.twin()
		_, err := p.updateInAnotherProcess(fmt.Sprint("KILL_AT_STEP=", step))
		if err == nil {
			break
		}
		Refused(t, err, "signal: killed")
		loaded := p.loads()
		outcomes[loaded]++
		p.then(loaded)(p.Restore(t.Context(), ""))
		want := map[string]*player{beforeUpdate: original, afterUpdate: whole}[loaded]
		if want == nil || !maps.Equal(Snapshot(t, p.Dir), Snapshot(t, want.Dir)) {
			t.Fatalf("killed at step %d, the game loads %s, and the next command leaves %v", step, loaded, Snapshot(t, p.Dir))
		}
	}
	if outcomes[beforeUpdate] < 5 || outcomes[afterUpdate] < 5 {
		t.Errorf("the outcomes were %v", outcomes)
	}
}

func TestFullDiskChangesNothing(t *testing.T) {
	p := readyToUpdate(t)
	p.refuses("cannot write here (file too large); nothing was changed")(p.updateInAnotherProcess("NO_ROOM=1"))
}

func TestEditDuringAnInstallationIsKept(t *testing.T) {
	p := readyToUpdate(t)
	p.afterStep = func() {
		p.afterStep = nil
		if _, err := os.Stat(p.Dir + "/" + stagingFolder); err == nil {
			Write(t, p.Dir, "b.zip", "mine")
			_, err := p.remove("winter")
			Refused(t, err, "another emberbox is changing this folder")
		}
	}
	if p.then(afterUpdate, "b.zip.bak")(p.update()); p.read("b.zip.bak") != "mine" {
		t.Error("the edit was lost")
	}
}

func TestSlowInstallationIsStillOneReload(t *testing.T) {
	p := readyToUpdate(t)
	scanner := mod.NewScanner(mod.Sources{ModsDir: p.Dir})
	watcher := watch.Start(scanner, scanner.Scan())
	defer watcher.Close()
	var reloads []string
	steps := 0
	take := func(wait time.Duration) error {
		select {
		case set := <-watcher.Changes():
			reloads = append(reloads, describe(set))
			return nil
		case <-time.After(wait):
			return errors.New("no reload came")
		}
	}
	p.afterStep = func() {
		if _, err := os.Stat(p.Dir + "/" + mod.PendingFolder); err == nil {
			// Halfway, stall for longer than the watcher waits for anything.
			if steps++; steps == 2 || steps == 5 {
				_ = take(600 * time.Millisecond)
			}
		}
	}
	p.then(afterUpdate)(p.update())
	if len(reloads) == 0 {
		Must(t, take(time.Minute))
	}
	// Whatever the update still had to say would come before this.
	Write(t, p.Dir, "z.lua", "x")
	Must(t, take(time.Minute))
	if want := afterUpdate + "; " + strings.Replace(afterUpdate, "level", "z 0.0.0, level", 1); strings.Join(reloads, "; ") != want {
		t.Errorf("the reloads were %q", reloads)
	}
}

func TestScanNeverSeesHalfAnInstallation(t *testing.T) {
	p, done := readyToUpdate(t), make(chan error)
	go func() {
		var err error
		p.AllowKeyChange = []string{"winter"}
		for i := 0; i < 10 && err == nil; i++ {
			_, err = p.install([]string{"winter:2.0.0", "winter:1.0.0"}[i%2])
		}
		done <- err
	}()
	scanner, seen := mod.NewScanner(mod.Sources{ModsDir: p.Dir}), map[string]bool{}
	for {
		seen[describe(scanner.Scan())] = true
		select {
		case err := <-done:
			if Must(t, err); !maps.Equal(seen, map[string]bool{beforeUpdate: true, afterUpdate: true}) {
				t.Errorf("scans saw %v", seen)
			}
			return
		default:
		}
	}
}
