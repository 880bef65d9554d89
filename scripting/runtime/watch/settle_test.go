package watch

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"github.com/fsnotify/fsnotify"

	"emberbox/scripting/mod"
	. "emberbox/tests/filetest"
)

// rig runs a watcher over real files on a simulated clock, with the test in the part of the system's notifier.
// The clock is not the disk's, so each edit here changes the file's size.
type rig struct {
	*Watcher
	t         *testing.T
	dir       string
	first     mod.Set
	events    chan fsnotify.Event
	overflows chan struct{}
}

type fakeNotifier struct{ refusal error }

func (n fakeNotifier) Add(string) error  { return n.refusal }
func (fakeNotifier) Remove(string) error { return nil }
func (fakeNotifier) Close() error        { return nil }

func simulate(t *testing.T, system notifier, files []string, test func(*rig)) {
	t.Helper()
	dir := Enter(t, files...)
	synctest.Test(t, func(t *testing.T) {
		scanner := mod.NewScanner(mod.Sources{ModsDir: "mods"})
		r := &rig{t: t, dir: dir, first: scanner.Scan(), events: make(chan fsnotify.Event, 8), overflows: make(chan struct{})}
		r.Watcher = start(scanner, r.first, newHints(system, r.events, r.overflows))
		defer r.Close()
		r.expectOver(50 * time.Millisecond)
		test(r)
	})
}

func (r *rig) report(name string, op fsnotify.Op) {
	r.events <- fsnotify.Event{Name: filepath.Join(r.dir, name), Op: op}
	synctest.Wait()
}

func (r *rig) save(name, text string) {
	Write(r.t, ".", name, text)
	r.report(name, fsnotify.Write)
}

func (r *rig) remove(name string) {
	Must(r.t, os.RemoveAll(name))
	r.report(name, fsnotify.Remove)
}

func (r *rig) collect(span time.Duration) (sets []string) {
	for end := time.After(span); ; {
		select {
		case set := <-r.Changes():
			sets = append(sets, describe(set))
		case <-end:
			synctest.Wait()
			return sets
		}
	}
}

// expectOver lets time pass, and checks everything that is delivered meanwhile.
func (r *rig) expectOver(span time.Duration, want ...string) {
	r.t.Helper()
	if got := r.collect(span); !slices.Equal(got, want) {
		r.t.Fatalf("delivered %q, want %q", got, want)
	}
}

var frost = []string{"mods/frost/init.lua", "v1", "mods/frost/lib.lua", "lib"}

func TestOrdinarySaveIsDeliveredAfterAShortQuiet(t *testing.T) {
	simulate(t, fakeNotifier{}, frost, func(r *rig) {
		r.save("mods/frost/.init.lua.swp", "swap")
		r.save("mods/frost/init.lua", "second")
		r.save("mods/frost/init.lua~", "backup")
		r.save("mods/server.log", "line")
		r.expectOver(25*time.Millisecond, "frost=second+lib")
		r.expectOver(5 * time.Second)
	})
}

func TestSaveThroughATemporaryFileOfAnyNameIsAnOrdinarySave(t *testing.T) {
	const temporary = "mods/frost/sed1a2B3c"
	for _, syncing := range []time.Duration{time.Millisecond, 100 * time.Millisecond} {
		simulate(t, fakeNotifier{}, frost, func(r *rig) {
			Write(r.t, ".", temporary, "second")
			r.report(temporary, fsnotify.Create)
			r.expectOver(syncing)
			Must(r.t, os.Rename(temporary, "mods/frost/init.lua"))
			r.report(temporary, fsnotify.Rename)
			r.report("mods/frost/init.lua", fsnotify.Create)
			r.expectOver(25*time.Millisecond, "frost=second+lib")
		})
	}
}

func TestSavingTheSameTextDeliversNothing(t *testing.T) {
	simulate(t, fakeNotifier{}, frost, func(r *rig) {
		r.save("mods/frost/init.lua", "\ufeffv1")
		r.expectOver(5 * time.Second)
	})
}

func TestCheckoutOfManyFilesIsOneChange(t *testing.T) {
	var files, want []string
	for i := range 10 {
		files = append(files, fmt.Sprintf("mods/m%d/init.lua", i), "v1")
		want = append(want, fmt.Sprintf("m%d=second", i))
	}
	for name, system := range map[string]notifier{"with events": fakeNotifier{}, "by polling": nil} {
		t.Run(name, func(t *testing.T) {
			simulate(t, system, files, func(r *rig) {
				for i := range 10 {
					Write(r.t, ".", files[2*i], "second")
					if system != nil {
						r.report(files[2*i], fsnotify.Write)
					}
					r.expectOver(time.Duration(10+10*i) * time.Millisecond)
				}
				r.expectOver(5*time.Second, strings.Join(want, " "))
			})
		})
	}
}

func TestBrieflyEmptyOrMissingFileNeverGetsThrough(t *testing.T) {
	files := append([]string{"mods/frost.zip", string(Zip(t, "init.lua", "packed")), "mods/frost/mod.toml", "api=1", "mods/one.lua", "v1"}, frost...)
	for _, name := range []string{"mods/frost/init.lua", "mods/frost/lib.lua", "mods/frost/mod.toml", "mods/one.lua"} {
		for how, lose := range map[string]func(*rig, string){
			"empty":   func(r *rig, name string) { r.save(name, "") },
			"missing": (*rig).remove,
		} {
			t.Run(how+" "+name, func(t *testing.T) {
				simulate(t, fakeNotifier{}, files, func(r *rig) {
					text := files[slices.Index(files, name)+1]
					lose(r, name)
					r.expectOver(250 * time.Millisecond)
					r.save(name, text)
					r.expectOver(5 * time.Second)
				})
			})
		}
	}
}

func TestFileThatEveryScanCatchesMidSaveNeverGetsThrough(t *testing.T) {
	for _, lose := range []func(*rig, string){func(r *rig, name string) { r.save(name, "") }, (*rig).remove} {
		simulate(t, fakeNotifier{}, frost, func(r *rig) {
			for range 50 {
				lose(r, "mods/frost/init.lua")
				r.expectOver(60 * time.Millisecond)
				Write(r.t, ".", "mods/frost/init.lua", "second")
			}
			r.report("mods/frost/init.lua", fsnotify.Write)
			r.expectOver(time.Second, "frost=second+lib")
		})
	}
}

func TestLossThatLastsIsDelivered(t *testing.T) {
	simulate(t, fakeNotifier{}, frost, func(r *rig) {
		r.save("mods/frost/lib.lua", "")
		r.expectOver(400*time.Millisecond, "frost=v1+")
		r.save("mods/frost/init.lua", "second")
		r.expectOver(25*time.Millisecond, "frost=second+")
		r.remove("mods/frost/init.lua")
		r.expectOver(400*time.Millisecond, "frost!")
		r.remove("mods/frost")
		r.expectOver(400*time.Millisecond, "")
	})
}

func TestNewModIsNotDeliveredWhileItsFileIsEmpty(t *testing.T) {
	simulate(t, fakeNotifier{}, frost, func(r *rig) {
		r.save("mods/new.lua", "")
		r.expectOver(200 * time.Millisecond)
		r.save("mods/new.lua", "text")
		r.expectOver(5*time.Second, "frost=v1+lib new=text")
	})
}

func TestModThatChangedBackKeepsItsPointer(t *testing.T) {
	simulate(t, fakeNotifier{}, frost, func(r *rig) {
		r.save("mods/frost/init.lua", "")
		r.expectOver(100 * time.Millisecond)
		r.save("mods/frost/init.lua", "v1")
		r.save("mods/new.lua", "text")
		if set := <-r.Changes(); len(set.Mods) != 2 || set.Mods[0] != r.first.Mods[0] {
			r.t.Fatalf("frost is a new snapshot in %s", describe(set))
		}
	})
}

func TestZipBeingCopiedLoadsWhenWhole(t *testing.T) {
	whole := string(Zip(t, "init.lua", "packed"))
	simulate(t, fakeNotifier{}, frost, func(r *rig) {
		r.save("mods/pack.zip", whole[:40])
		r.expectOver(time.Second, "frost=v1+lib pack!")
		r.save("mods/pack.zip", whole[:80])
		r.expectOver(time.Second)
		r.save("mods/pack.zip", whole)
		r.expectOver(time.Second, "frost=v1+lib pack=packed")
	})
}

func TestFileThatNeverRestsDoesNotHoldOthersBack(t *testing.T) {
	simulate(t, fakeNotifier{}, append([]string{"mods/gone.lua", "v1"}, frost...), func(r *rig) {
		r.remove("mods/gone.lua")
		var sets []string
		for i := 1; len(sets) == 0 && i < 300; i++ {
			r.save("mods/frost/lib.lua", strings.Repeat("x", i))
			sets = r.collect(10 * time.Millisecond)
		}
		if len(sets) != 1 || strings.Contains(sets[0], "gone") {
			r.t.Fatalf("delivered %q", sets)
		}
	})
}

func TestOnlyTheLatestSetWaitsForASlowReader(t *testing.T) {
	simulate(t, fakeNotifier{}, frost, func(r *rig) {
		for _, text := range []string{"second", "third"} {
			r.save("mods/frost/init.lua", text)
			time.Sleep(time.Second)
			synctest.Wait()
		}
		r.expectOver(time.Second, "frost=third+lib")
	})
}

func TestPollingFindsWhatTheSystemDoesNotReport(t *testing.T) {
	for name, c := range map[string]struct {
		system notifier
		within time.Duration
	}{
		"no notifier":    {nil, 400 * time.Millisecond},
		"out of watches": {fakeNotifier{syscall.ENOSPC}, 400 * time.Millisecond},
		"silent folder":  {fakeNotifier{}, 1200 * time.Millisecond},
	} {
		t.Run(name, func(t *testing.T) {
			simulate(t, c.system, frost, func(r *rig) {
				Write(r.t, ".", "mods/frost/init.lua", "second")
				r.expectOver(c.within, "frost=second+lib")
			})
		})
	}
}

func TestOverflowCausesARescan(t *testing.T) {
	simulate(t, fakeNotifier{}, frost, func(r *rig) {
		Write(r.t, ".", "mods/frost/init.lua", "second")
		r.overflows <- struct{}{}
		r.expectOver(300*time.Millisecond, "frost=second+lib")
	})
}

func TestPollingGoesOnAfterTheNotifierDies(t *testing.T) {
	simulate(t, fakeNotifier{}, frost, func(r *rig) {
		close(r.events)
		r.expectOver(time.Second)
		Write(r.t, ".", "mods/frost/init.lua", "second")
		r.expectOver(1200*time.Millisecond, "frost=second+lib")
	})
}
