package defs

import "emberbox/engine/core/geom"

// Place is where a screen is shown.
type Place string

// The places.
const (
	InWindow        Place = "window"
	OnHUD           Place = "hud"
	BesideInventory Place = "inventory"
	BesideContainer Place = "container"
	InWorld         Place = "world"
)

// Interactive reports whether the pointer is free there.
func (p Place) Interactive() bool { return p != OnHUD && p != InWorld }

// Screen is a function that gives a tree of elements, and where that goes.
type Screen struct {
	Meta
	View, OnClose Hook `cbor:"-"`
	Place         Place
	Interval      float64 // seconds between runs of its view; 0 is none
	Subjects      []ID    // the things that it is shown beside or on
	Anchor        string  // on the HUD
	Bare          bool    // it has no panel behind it

	// Of a label in the world.
	Offset *geom.Vec3 // of its middle, in the subject's frame; nil is above the subject
	Yaw    *float64   // degrees beyond the subject's; nil faces the viewer
	Scale  float64
	Range  float64
}
