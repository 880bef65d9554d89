package save

import (
	"errors"
	"reflect"
	"slices"
	"testing"
	"time"

	bolterrors "go.etcd.io/bbolt/errors"

	"emberbox/engine/world/sim"
	"emberbox/tests/filetest"
)

func TestAYearOfBackupsThinsOutWithAgeAndKeepsToItsLimits(t *testing.T) {
	for maxBytes, want := range map[int64]int{1000: maxAutomatic, 10: 10, 1: fewestKept} {
		now := time.Unix(0, 0)
		backups := []Backup{{Kind: Manual, Time: now}}
		for range 20_000 {
			now = now.Add(26 * time.Minute)
			backups = slices.Insert(backups, 0, Backup{Kind: Automatic, Time: now, Bytes: 1})
			deleted := surplus(backups, maxBytes)
			backups = slices.DeleteFunc(backups, func(b Backup) bool { return slices.Contains(deleted, b) })
		}
		if len(backups) != want+1 || backups[0].Time != now || backups[want].Kind != Manual {
			t.Fatalf("%d bytes left %v", maxBytes, backups)
		}
		for _, age := range []time.Duration{time.Hour, 24 * time.Hour, 30 * 24 * time.Hour} {
			if want == maxAutomatic && !slices.ContainsFunc(backups, func(b Backup) bool { return now.Sub(b.Time) >= age/2 && now.Sub(b.Time) <= 2*age }) {
				t.Errorf("none is about %v old: %v", age, backups)
			}
		}
	}
}

func TestSavingGoesOnAfterTheDatabaseHasLostItsMapping(t *testing.T) {
	store, err := Open[string](t.TempDir(), 1, false)
	filetest.Must(t, err)
	// This is what a failure to grow the file leaves on Windows.
	mapping := reflect.ValueOf(store.db).Elem().FieldByName("data")
	reflect.NewAt(mapping.Type(), mapping.Addr().UnsafePointer()).Elem().SetZero()
	if _, err := transactionOf(store.db); !errors.Is(err, bolterrors.ErrInvalidMapping) {
		t.Fatalf("the database gives %v", err)
	}
	store.Save(&sim.Checkpoint{Summary: sim.Summary{Tick: 7}}, nil)
	filetest.Must(t, store.Close())
	if found, err := verify(store.path); err != nil || found.summary.Tick != 7 {
		t.Errorf("the file is at tick %d: %v", found.summary.Tick, err)
	}
}
