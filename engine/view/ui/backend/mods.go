package backend

import (
	"context"

	"emberbox/engine/core/defs"
)

// Mods gets mods into the player's mods folder, and out of it.
type Mods interface {
	// Browse reads the indexes. Unless it is online, it uses their last copies.
	Browse(ctx context.Context, online bool) Catalog
	// PlanFile is for a zip, a script or a folder.
	PlanFile(ctx context.Context, path string) (*Plan, error)
	// Remove gives the names of all that went.
	Remove(id string) (removed []string, _ error)
}

// Catalog is what the indexes list and what is installed, at one moment.
type Catalog interface {
	// Search gives the best first.
	Search(text string, onlyInstalled bool) []*Listing
	// Problems is quick.
	Problems() []string
	// Recheck looks again at what is installed.
	Recheck() Catalog
	// Preview is nil if there is none.
	Preview(ctx context.Context, id string) *defs.Image
	// Plan installs a mod, or updates one that is installed.
	Plan(ctx context.Context, id string) (*Plan, error)
}

// Listing is a mod or a pack. It never changes, and none of its text is translatable.
type Listing struct {
	ID, Name, Version, Description string
	Authors, Tags                  []string
	License, Key, Index            string
	Bytes                          int64
	IsPack, BuiltIn                bool
	Unusable                       string // why this game cannot run it

	Installed string // the version that is, or ""
	Update    string // a newer one, or ""
	Own       bool   // the player put it there or edited it, so it is left alone
	NeededBy  []string
}

// Plan is what an installation would change.
type Plan struct {
	Steps    []Step // none if there is nothing to do
	Download int64  // bytes
	Notes    []string
	// Apply does it all or nothing. It accepts changed keys, so ask first. progress is called on the caller's goroutine.
	Apply func(ctx context.Context, progress func(done, total int64)) (notes []string, _ error)
}

// Step is what becomes of one mod or pack.
type Step struct {
	Name, Version, Description string
	Replaces                   string // a version, or ""
	Removed                    bool
	Asked                      bool   // and not just needed
	InPack                     string // the id of the pack that brings it, or ""
	Key                        string // that signed it, or ""
	KnownKey                   string // that signed it when it was last installed, or ""
}

// ChangesKey reports whether someone else, or no one, has signed it now.
func (s Step) ChangesKey() bool { return s.KnownKey != "" && s.KnownKey != s.Key }
