package defs

import "emberbox/engine/core/geom"

// Color is sRGB with straight alpha.
type Color struct{ R, G, B, A uint8 }

// Range is a span from which values are drawn evenly.
type Range struct {
	Min float64 `save:"min"`
	Max float64 `save:"max"`
}

// HasHour takes the range for a part of the day, which may wrap past midnight.
func (r Range) HasHour(hour float64) bool {
	if r.Min <= r.Max {
		return hour >= r.Min && hour <= r.Max
	}
	return hour >= r.Min || hour <= r.Max
}

// At goes from Min at t = 0 to Max at t = 1.
func (r Range) At(t float64) float64 { return r.Min + (r.Max-r.Min)*t }

// Hash identifies an asset by its content.
type Hash [32]byte

// Grid is a box of voxels. 0 is empty; any other value counts into a palette from 1.
type Grid struct {
	Min    geom.Cell `save:"min"`
	Size   geom.Cell `save:"size"`
	Voxels []uint8   `save:"voxels"` // x runs fastest, then z, then y
}

// Index is the place in Voxels of a cell inside the grid.
func (g *Grid) Index(c geom.Cell) int {
	c = c.Sub(g.Min)
	return int(c.X) + int(g.Size.X)*(int(c.Z)+int(g.Size.Z)*int(c.Y))
}

// Cell is the inverse of Index.
func (g *Grid) Cell(index int) geom.Cell {
	i := int32(index)
	return g.Min.Add(geom.C(i%g.Size.X, i/g.Size.X/g.Size.Z, i/g.Size.X%g.Size.Z))
}

// Box is the space that the grid fills.
func (g *Grid) Box() geom.Box { return geom.Box{Min: g.Min.Corner(), Max: g.Min.Add(g.Size).Corner()} }

// At is 0 outside the grid.
func (g *Grid) At(c geom.Cell) uint8 {
	d := c.Sub(g.Min)
	if uint32(d.X) >= uint32(g.Size.X) || uint32(d.Y) >= uint32(g.Size.Y) || uint32(d.Z) >= uint32(g.Size.Z) {
		return 0
	}
	return g.Voxels[g.Index(c)]
}

// Model is made of parts in one space of voxels: Y is up, it faces +Z, its left is +X, and it stands on its origin.
type Model struct {
	Meta
	Hash       Hash    // of Palette and Parts
	Resolution float64 // voxels a metre
	FrameRate  float64 // for parts with several frames
	Palette    []Swatch
	Parts      []Part
	Missing    bool // its file could not be read: drawn as a placeholder
}

// Swatch is the look of voxel value i+1.
type Swatch struct {
	Color Color
	Glow  float64 // 0..1
}

// Part moves as one with the bone of its name. It may have no frames, to mark a place such as a hand.
type Part struct {
	Name   string
	Parent string    // the bone that it follows when the rig has none of its own name
	Pivot  geom.Vec3 // in voxels
	Frames []Grid
}

// Rig is a skeleton and its animations. Pivots come from the model, so one rig fits bodies of any size.
type Rig struct {
	Meta
	Bones      map[string]string // each bone's parent; "" for a root
	Hand       string            // the bone that holds things
	Head       string            // the bone that follows the aim
	Animations map[string]*Animation
}

// Animation moves bones. Those it does not name keep the pose of whatever plays beneath it.
type Animation struct {
	Duration float64
	Loop     bool    // otherwise a state's animation holds its last pose
	Stride   float64 // if set, one cycle covers this many body heights of travel instead of Duration
	Bones    map[string][]Keyframe
}

// Keyframe is a bone's pose at one moment.
type Keyframe struct {
	At     float64   // 0..1. For an ability, buildup ends at 0.4 and action at 0.6.
	Rotate geom.Vec3 // about the pivot: Z first, then X, then Y
	Move   geom.Vec3 // in body heights
	Scale  float64
}
