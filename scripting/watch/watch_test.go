package watch

import (
	"fmt"
	"os"
	"runtime"
	"strings"
	"testing"
	"time"

	"emberbox/scripting/mod"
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
	workspace(t, file, "v1")
	w := watchByEvents(t, mod.Sources{ModsDir: "mods"})
	for i := range 2 {
		write(t, file, fmt.Sprint("in place ", i))
		await(t, w, fmt.Sprint("frost=in place ", i))

		write(t, "mods/frost/sed1a2B3c", "by rename")
		must(t, os.Rename("mods/frost/sed1a2B3c", file))
		await(t, w, "frost=by rename")

		must(t, os.Rename(file, file+"~"))
		write(t, "mods/frost/4913", "", file, "like vim")
		must(t, os.Remove(file+"~"))
		await(t, w, "frost=like vim")
	}
}

func TestNewRenamedAndSwappedFoldersStayWatched(t *testing.T) {
	workspace(t, "mods/frost/init.lua", "i", "spare/init.lua", "j", "spare/ai/deep/chase.lua", "spare")
	w := watchByEvents(t, mod.Sources{ModsDir: "mods"})
	write(t, "mods/frost/ai/deep/chase.lua", "new")
	await(t, w, "frost=new+i")
	write(t, "mods/frost/ai/deep/chase.lua", "edited")
	await(t, w, "frost=edited+i")

	must(t, os.Rename("mods/frost", "mods/ice"))
	await(t, w, "ice=edited+i")
	write(t, "mods/ice/ai/deep/chase.lua", "after rename")
	await(t, w, "ice=after rename+i")

	must(t, os.Rename("mods/ice", "old"))
	must(t, os.Rename("spare", "mods/ice"))
	await(t, w, "ice=spare+j")
	write(t, "mods/ice/ai/deep/chase.lua", "after swap")
	await(t, w, "ice=after swap+j")
}

func TestModsFolderMayAppearVanishAndReturn(t *testing.T) {
	workspace(t, "content/init.lua", "v1")
	w := watchByEvents(t, mod.Sources{ContentDir: "content", ModsDir: "my/own/mods"})
	write(t, "content/init.lua", "v2")
	await(t, w, "base=v2")
	for range 2 {
		write(t, "my/own/mods/one.lua", "new")
		await(t, w, "base=v2 one=new")
		write(t, "my/own/mods/one.lua", "edited")
		await(t, w, "base=v2 one=edited")
		must(t, os.RemoveAll("my"))
		await(t, w, "base=v2")
	}
}

func TestSymlinksReloadWhenEditedAtTheirTarget(t *testing.T) {
	workspace(t, "src/frost/init.lua", "f1", "solo/script.lua", "s1", "lib/shared.lua", "l1")
	must(t, os.Mkdir("mods", 0o755))
	must(t, os.Symlink("../src/frost", "mods/frost"))
	must(t, os.Symlink("../solo/script.lua", "mods/one.lua"))
	must(t, os.Symlink("../../lib/shared.lua", "src/frost/shared.lua"))
	w := watchByEvents(t, mod.Sources{ModsDir: "mods"})
	write(t, "src/frost/init.lua", "f2")
	await(t, w, "frost=f2+l1 one=s1")
	write(t, "solo/script.lua", "s2")
	await(t, w, "frost=f2+l1 one=s2")
	write(t, "lib/shared.lua", "l2")
	await(t, w, "frost=f2+l2 one=s2")

	must(t, os.RemoveAll("solo"))
	await(t, w, "frost=f2+l2 one!")
	write(t, "solo/script.lua", "s3")
	await(t, w, "frost=f2+l2 one=s3")
}

func TestChangeBeforeStartIsDelivered(t *testing.T) {
	workspace(t, "mods/one.lua", "v1")
	scanner := mod.NewScanner(mod.Sources{ModsDir: "mods"})
	last := scanner.Scan()
	write(t, "mods/one.lua", "v2")
	w := Start(scanner, last)
	defer w.Close()
	await(t, w, "one=v2")
}

func TestCloseLeavesNoGoroutine(t *testing.T) {
	workspace(t, "mods/one.lua", "v1")
	for i := range 20 {
		w := watchByEvents(t, mod.Sources{ModsDir: "mods"})
		write(t, "mods/one.lua", fmt.Sprint(i))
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
	workspace(b)
	for i := range 201 {
		dir := fmt.Sprintf("mods/m%d/", i)
		write(b, dir+"init.lua", "return 0", dir+"mod.toml", `version = "1.0.0"`, dir+"ai/chase.lua", "return {}")
	}
	w := watchByEvents(b, mod.Sources{ModsDir: "mods"})
	for i := 1; b.Loop(); i++ {
		write(b, "mods/m0/init.lua", fmt.Sprint("return ", i))
		<-w.Changes()
	}
}
