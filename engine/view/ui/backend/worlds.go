package backend

import (
	"time"

	"emberbox/engine/core/defs"
)

// Worlds is the player's saved worlds, each known by its folder.
type Worlds interface {
	List() (kept, deleted []World, _ error)
	// Picture is nil if there is none.
	Picture(dir string) *defs.Image
	// Play moves the window to a world, or with "", to the player's last own one. If it fails, the window stays where it was.
	Play(dir string) error
	// Create takes any text for a seed.
	Create(name, seed string, flat bool) (dir string, _ error)
	Copy(from, name string) (dir string, _ error)
	Rename(dir, name string) error
	// Delete can be undone by Undelete, until Erase.
	Delete(dir string) error
	Undelete(dir string) error
	Erase(dir string) error

	Backups(dir string) ([]Backup, error)
	BackUp(dir string) error
	// Restore closes and reopens the world that is being played.
	Restore(dir, backup string) error
}

// World is one row of the list.
type World struct {
	Dir, Name string
	Seed      string // "" if that is not known
	Saved     time.Time
	Bytes     int64
	Current   bool
	Trouble   string
}

// Backup is one of a world's.
type Backup struct {
	Name, Reason string
	Made         time.Time
	Bytes        int64
}
