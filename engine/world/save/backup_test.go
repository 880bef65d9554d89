package save_test

import (
	"bytes"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"emberbox/engine/world/save"
	"emberbox/engine/world/sim"
)

var policy = save.BackupPolicy{MaxBytes: 1 << 30}

func moment(tick int64) *sim.Checkpoint {
	c := specimen()
	c.Number, c.Summary.Tick = tick, tick
	return c
}

// play opens a world as a game does, and leaves it at a tick.
func play(t *testing.T, dir string, tick int64) {
	store := open(t, dir)
	store.KeepBackups(policy)
	store.Save(moment(tick), nil)
	must(t, store.Close())
}

func awaitSave(t *testing.T, store *save.Store[string], tick int64) {
	t.Helper()
	store.Save(moment(tick), nil)
	for written := int64(0); written != tick; runtime.Gosched() {
		var err error
		written, err = store.Poll()
		must(t, err)
	}
}

func tickOf(t *testing.T, dir string) int64 {
	store := open(t, dir)
	defer store.Close()
	return store.Summary().Tick
}

func kinds(t *testing.T, dir string) (list string) {
	backups, err := save.Backups(dir)
	must(t, err)
	for _, b := range backups {
		list += string(b.Kind) + " "
	}
	return strings.TrimSpace(list)
}

func damage(t *testing.T, path string) { must(t, os.Truncate(path, 200)) }

func TestAWorldIsBackedUpEachTimeItOpensChanged(t *testing.T) {
	dir := t.TempDir()
	for _, tick := range []int64{1, 2, 2, 2, 3} {
		play(t, dir, tick)
	}
	if got := kinds(t, dir); got != "auto auto" {
		t.Errorf("got %q, want one of tick 1 and one of tick 2", got)
	}
}

func TestAWorldIsBackedUpAsItIsPlayedAndTheBackupsKeepToTheirRoom(t *testing.T) {
	store := open(t, t.TempDir())
	store.KeepBackups(save.BackupPolicy{Every: time.Nanosecond, MaxBytes: 1})
	for tick := range int64(6) {
		awaitSave(t, store, tick+1)
	}
	must(t, store.Close())
	_, err := save.Restore(store.Dir, "")
	must(t, err)
	if got, tick := kinds(t, store.Dir), tickOf(t, store.Dir); got != "replaced auto auto" || tick < 5 {
		t.Errorf("got %q, the newest of tick %d", got, tick)
	}
}

func TestRestoreTakesTheNewestSoundBackupAndKeepsWhatItReplaces(t *testing.T) {
	dir := t.TempDir()
	for tick := range int64(4) {
		play(t, dir, tick+1)
	}
	backups, err := save.Backups(dir)
	must(t, err)
	damage(t, backups[0].Path)
	done, err := save.Restore(dir, "")
	must(t, err)
	if tick := tickOf(t, dir); tick != 2 || len(done.Unsound) != 1 {
		t.Fatalf("it went back to tick %d, past %v", tick, done.Unsound)
	}
	_, err = save.Restore(dir, done.Kept.Name)
	must(t, err)
	if tick := tickOf(t, dir); tick != 4 {
		t.Errorf("undoing it gave tick %d", tick)
	}
}

func TestRestoreChangesNothingWithoutASoundBackupOrWhileTheWorldIsOpen(t *testing.T) {
	dir := t.TempDir()
	play(t, dir, 1)
	refuses := func(name, reason string) {
		t.Helper()
		if _, err := save.Restore(dir, name); err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("got %v, want %q", err, reason)
		}
	}
	refuses("", "no sound backup")
	play(t, dir, 2)
	refuses("1999", `0 backups have "1999" in their name`)
	store := open(t, dir)
	refuses("", "open in another Emberbox")
	must(t, store.Close())
	if tick := tickOf(t, dir); tick != 2 {
		t.Errorf("the world is at tick %d", tick)
	}
}

func TestABackupOfAWorldInUseIsOneWholeMoment(t *testing.T) {
	store := open(t, t.TempDir())
	awaitSave(t, store, 1)
	stop := make(chan struct{})
	var saving sync.WaitGroup
	saving.Go(func() {
		for tick := int64(2); ; tick++ {
			select {
			case <-stop:
				return
			case <-time.After(10 * time.Millisecond):
				c := moment(tick)
				c.Entities[4].Age = int(tick)
				store.Save(c, nil)
			}
		}
	})
	var backups []save.Backup
	for range 10 {
		backup, err := save.BackUp(store.Dir)
		must(t, err)
		backups = append(backups, backup)
	}
	close(stop)
	saving.Wait()
	must(t, store.Close())
	for _, backup := range backups {
		_, err := save.Restore(store.Dir, backup.Name)
		must(t, err)
		store := open(t, store.Dir)
		if tick, age := store.Summary().Tick, store.Entity(specimen().Entities[4].Handle).Age; tick > 1 && int64(age) != tick {
			t.Errorf("a backup of tick %d has an entity of tick %d", tick, age)
		}
		must(t, store.Close())
	}
}

func TestTheOriginalOfAnOlderFormatIsKeptByteForByteOrItIsNotUpgraded(t *testing.T) {
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS("testdata/format-1")))
	path := filepath.Join(dir, save.FileName)
	original, err := os.ReadFile(path)
	must(t, err)
	unchanged := func() bool {
		now, err := os.ReadFile(path)
		return err == nil && bytes.Equal(now, original)
	}
	must(t, os.WriteFile(filepath.Join(dir, save.BackupsDir), nil, 0o644))
	store := open(t, dir)
	store.Save(moment(1), nil)
	if err := store.Close(); err == nil || !unchanged() {
		t.Fatalf("it was upgraded with nowhere to keep the original: %v", err)
	}
	must(t, os.Remove(filepath.Join(dir, save.BackupsDir)))
	play(t, dir, 1)
	play(t, dir, 2)
	backups, _ := save.Backups(dir)
	if got := kinds(t, dir); got != "auto original" {
		t.Fatalf("got %q", got)
	}
	_, err = save.Restore(dir, backups[1].Name)
	if err != nil || !unchanged() {
		t.Errorf("the original did not come back: %v", err)
	}
}

func TestAWorldWhoseFolderIsDeletedUnderItIsSavedThereAgain(t *testing.T) {
	store := open(t, filepath.Join(t.TempDir(), "world"))
	store.Save(specimen(), map[string]string{"m": "memory"})
	awaitSave(t, store, 5)
	must(t, os.RemoveAll(store.Dir))
	store.Save(&sim.Checkpoint{Number: 6, Summary: specimen().Summary}, nil)
	must(t, store.Close())
	if warnings := store.TakeWarnings(); len(warnings) != 1 || !strings.Contains(warnings[0], "deleted") {
		t.Errorf("it said %q", warnings)
	}
	holdsTheSpecimen(t, store.Dir, save.Version)
}

func TestAWorldWhoseFileIsReplacedUnderItIsSavedBesideThat(t *testing.T) {
	store, other := open(t, filepath.Join(t.TempDir(), "world")), t.TempDir()
	play(t, other, 1)
	must(t, os.Rename(filepath.Join(other, save.FileName), filepath.Join(store.Dir, save.FileName)))
	awaitSave(t, store, 2)
	must(t, store.Close())
	rescued, _ := filepath.Glob(store.Dir + "-rescued-*")
	if len(rescued) != 1 || tickOf(t, rescued[0]) != 2 || tickOf(t, store.Dir) != 1 {
		t.Errorf("one of the two worlds was lost: %v", rescued)
	}
}

func TestANewWorldInPlaceOfAMissingOnePointsToTheOldBackups(t *testing.T) {
	dir := t.TempDir()
	play(t, dir, 1)
	play(t, dir, 2)
	must(t, os.Remove(filepath.Join(dir, save.FileName)))
	store := open(t, dir)
	defer store.Close()
	if warnings := store.TakeWarnings(); len(warnings) != 1 || !strings.Contains(warnings[0], "restore --list") {
		t.Errorf("it said %q", warnings)
	}
}

func TestAWorldThatWasNeverSavedIsNotBackedUp(t *testing.T) {
	store := open(t, t.TempDir())
	defer store.Close()
	if _, err := save.BackUp(store.Dir); err == nil || !strings.Contains(err.Error(), "not been saved yet") {
		t.Errorf("got %v", err)
	}
}
