package watch

import (
	"fmt"
	"maps"
	"os"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/fsnotify/fsnotify"

	"emberbox/scripting/mod"
	. "emberbox/tests/filetest"
)

// Only a failing test waits this long.
const patience = 20 * time.Second

// watchByEvents uses the system's notifier and all but never polls, so that a missed event cannot be made up for.
func watchByEvents(t testing.TB, from mod.Sources) *Watcher {
	t.Helper()
	scanner := mod.NewScanner(from)
	system := systemHints()
	system.poll = time.Hour
	w := start(scanner, scanner.Scan(), system)
	t.Cleanup(w.Close)
	return w
}

func await(t *testing.T, w *Watcher, want string) {
	t.Helper()
	var got []string
	for end := time.After(patience); ; {
		select {
		case set := <-w.Changes():
			if got = append(got, describe(set)); describe(set) == want {
				return
			}
		case <-end:
			t.Fatalf("delivered %q, but never %q", got, want)
		}
	}
}

func TestEveryWayOfSavingIsSeenAgainAndAgain(t *testing.T) {
	const file = "mods/frost/init.lua"
	Enter(t, file, "v1")
	w := watchByEvents(t, mod.Sources{ModsDir: "mods"})
	for i := range 2 {
		Write(t, ".", file, fmt.Sprint("in place ", i))
		await(t, w, fmt.Sprint("frost=in place ", i))

		Write(t, ".", "mods/frost/sed1a2B3c", "by rename")
		Must(t, os.Rename("mods/frost/sed1a2B3c", file))
		await(t, w, "frost=by rename")

		Must(t, os.Rename(file, file+"~"))
		Write(t, ".", "mods/frost/4913", "", file, "like vim")
		Must(t, os.Remove(file+"~"))
		await(t, w, "frost=like vim")
	}
}

func TestNewRenamedAndSwappedFoldersStayWatched(t *testing.T) {
	Enter(t, "mods/frost/init.lua", "i", "spare/init.lua", "j", "spare/ai/deep/chase.lua", "spare")
	w := watchByEvents(t, mod.Sources{ModsDir: "mods"})
	Write(t, ".", "mods/frost/ai/deep/chase.lua", "new")
	await(t, w, "frost=new+i")
	Write(t, ".", "mods/frost/ai/deep/chase.lua", "edited")
	await(t, w, "frost=edited+i")

	Must(t, os.Rename("mods/frost", "mods/ice"))
	await(t, w, "ice=edited+i")
	Write(t, ".", "mods/ice/ai/deep/chase.lua", "after rename")
	await(t, w, "ice=after rename+i")

	Must(t, os.Rename("mods/ice", "old"))
	Must(t, os.Rename("spare", "mods/ice"))
	await(t, w, "ice=spare+j")
	Write(t, ".", "mods/ice/ai/deep/chase.lua", "after swap")
	await(t, w, "ice=after swap+j")
}

func TestModsFolderMayAppearVanishAndReturn(t *testing.T) {
	Enter(t, "content/init.lua", "v1")
	w := watchByEvents(t, mod.Sources{ContentDir: "content", ModsDir: "my/own/mods"})
	Write(t, ".", "content/init.lua", "v2")
	await(t, w, "base=v2")
	for range 2 {
		Write(t, ".", "my/own/mods/one.lua", "new")
		await(t, w, "base=v2 one=new")
		Write(t, ".", "my/own/mods/one.lua", "edited")
		await(t, w, "base=v2 one=edited")
		Must(t, os.RemoveAll("my"))
		await(t, w, "base=v2")
	}
}

func TestSymlinksReloadWhenEditedAtTheirTarget(t *testing.T) {
	Enter(t, "src/frost/init.lua", "f1", "solo/script.lua", "s1", "lib/shared.lua", "l1")
	Must(t, os.Mkdir("mods", 0o755))
	Must(t, os.Symlink("../src/frost", "mods/frost"))
	Must(t, os.Symlink("../solo/script.lua", "mods/one.lua"))
	Must(t, os.Symlink("../../lib/shared.lua", "src/frost/shared.lua"))
	w := watchByEvents(t, mod.Sources{ModsDir: "mods"})
	Write(t, ".", "src/frost/init.lua", "f2")
	await(t, w, "frost=f2+l1 one=s1")
	Write(t, ".", "solo/script.lua", "s2")
	await(t, w, "frost=f2+l1 one=s2")
	Write(t, ".", "lib/shared.lua", "l2")
	await(t, w, "frost=f2+l2 one=s2")

	Must(t, os.RemoveAll("solo"))
	await(t, w, "frost=f2+l2 one!")
	Write(t, ".", "solo/script.lua", "s3")
	await(t, w, "frost=f2+l2 one=s3")
}

func TestChangeBeforeStartIsDelivered(t *testing.T) {
	Enter(t, "mods/one.lua", "v1")
	scanner := mod.NewScanner(mod.Sources{ModsDir: "mods"})
	last := scanner.Scan()
	Write(t, ".", "mods/one.lua", "v2")
	w := Start(scanner, last)
	defer w.Close()
	await(t, w, "one=v2")
}

func TestCloseLeavesNoGoroutine(t *testing.T) {
	Enter(t, "mods/one.lua", "v1")
	for i := range 20 {
		w := watchByEvents(t, mod.Sources{ModsDir: "mods"})
		Write(t, ".", "mods/one.lua", fmt.Sprint(i))
		w.Close()
		w.Close()
	}
	// A goroutine that has said it is done still has to return.
	buffer := make([]byte, 1<<20)
	for end := time.Now().Add(patience); ; time.Sleep(time.Millisecond) {
		stacks := string(buffer[:runtime.Stack(buffer, true)])
		if !strings.Contains(stacks, "fsnotify.") && !strings.Contains(stacks, "(*Watcher).run") {
			return
		}
		if time.Now().After(end) {
			t.Fatal(stacks)
		}
	}
}

func BenchmarkSaveToDeliveryAmong200Mods(b *testing.B) {
	Enter(b)
	for i := range 201 {
		dir := fmt.Sprintf("mods/m%d/", i)
		Write(b, ".", dir+"init.lua", "return 0", dir+"mod.toml", `version = "1.0.0"`, dir+"ai/chase.lua", "return {}")
	}
	w := watchByEvents(b, mod.Sources{ModsDir: "mods"})
	for i := 1; b.Loop(); i++ {
		Write(b, ".", "mods/m0/init.lua", fmt.Sprint("return ", i))
		<-w.Changes()
	}
}

func TestSwappingAFolderAsABuildScriptDoesNeverStopsTheWatcher(t *testing.T) {
	Enter(t, "mods/frost/init.lua", "first", "mods/frost/a/b.txt", "")
	w := watchByEvents(t, mod.Sources{ModsDir: "mods"})
	for i := range 40 {
		Write(t, ".", "new/init.lua", fmt.Sprint("build ", i))
		Must(t, os.Rename("mods/frost", "old"))
		Must(t, os.Rename("new", "mods/frost"))
		Must(t, os.RemoveAll("old"))
		if i%2 == 0 {
			await(t, w, fmt.Sprint("frost=build ", i))
		}
	}
}

func TestTheSystemsNotifierNeverWaitsForTheWatcher(t *testing.T) {
	fromEvents, fromErrors := make(chan fsnotify.Event), make(chan error)
	events, overflows := relay(fromEvents, fromErrors)
	for range 2 * eventBuffer {
		fromEvents <- fsnotify.Event{}
		fromErrors <- os.ErrInvalid
	}
	close(fromEvents)
	close(fromErrors)
	if len(events) != eventBuffer || len(overflows) != 1 {
		t.Errorf("%d events and %d overflows wait", len(events), len(overflows))
	}
}

func TestWhereWatchesHoldFilesOpenLargeFoldersArePolled(t *testing.T) {
	Enter(t, "a/1", "", "b/1", "", "b/2", "", "b/3", "", "b/4", "", "c/1", "")
	h := newHints(fakeNotifier{}, make(chan fsnotify.Event), nil)
	h.descriptors = 5
	h.cover([]string{"a", "b", "c"})
	if !maps.Equal(h.watched, map[string]bool{"a": true, "c": true}) || h.pollInterval() != pollWithoutHints {
		t.Errorf("it watches %v, and polls every %v", h.watched, h.pollInterval())
	}
}
