// Package scene describes one frame, between those who know the game and those who know OpenGL.
package scene

import (
	"github.com/go-gl/mathgl/mgl32"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/world/voxel"
)

// Scene is everything in the world to draw.
type Scene struct {
	Registry *defs.Registry
	Terrain  *voxel.World // nil shows the figures alone, on a studio backdrop
	Camera   Camera
	Time     float64 // seconds of game time; stands still in a pause
	Hour     float64 // 0..24
	// Jumped says that since the last frame the world has gone to another moment, by Skipped seconds, which Time leaves
	// out. Back is negative.
	Jumped  bool
	Skipped float64

	Figures []Figure
	Lights  []Light
	Sources []Source
	Bursts  []Burst    // fired since the last frame
	Roofs   []geom.Box // of furniture, which stops rain as blocks do
	Ribbons []Ribbon
	Lines   []Line
	Labels  []Label // with no masks; those that have any come with their atlas, in the Overlay
}

// Camera is a point of view. Angles are radians, as in geom.Direction.
type Camera struct {
	Position   geom.Vec3
	Yaw, Pitch float64
	FOV        float64 // from top to bottom
}

// Figure is a posed model.
type Figure struct {
	Model  *defs.Model
	Origin geom.Vec3
	// Parts takes each of the model's parts from the model's voxels to metres from Origin, along the world's axes.
	// Keeping Origin apart keeps float32 exact far from the middle of the world.
	Parts  []mgl32.Mat4
	Frame  int     // counts on past a part's last frame, and wraps
	Radius float64 // around Origin, holding the whole figure
	Tint   defs.Color
	Alpha  float64
	Flash  float64 // 0..1: red from a hit
	Layer  Layer
}

// Layer says how a figure takes part in the frame.
type Layer uint8

// The layers.
const (
	InWorld    Layer = iota
	ShadowOnly       // one's own body, in first person
	InHand           // one's own weapon or hand, in first person: never cut by walls, and casts no shadow
)

// Light is a point light for this frame.
type Light struct {
	Def      *defs.Light
	Position geom.Vec3
	Key      uint64 // the same from frame to frame, so that lights flicker apart
}

// Source is an emitter that runs during this frame.
type Source struct {
	Def       *defs.Emitter
	Position  geom.Vec3
	Previous  geom.Vec3 // a frame ago, so that a fast source leaves an even trail
	Direction geom.Vec3 // replaces the emitter's, unless zero
	Key       uint64    // the same from frame to frame, so that slow sources emit apart
	Small     bool      // it is on something shrunk to fit a hand, so its particles are half the size and go half as far
}

// Burst is a number of particles born at once.
type Burst struct {
	Def       *defs.Emitter
	Position  geom.Vec3
	Direction geom.Vec3 // replaces the emitter's, unless zero
	Count     int
}

// Ribbon is a translucent strip through its rungs.
type Ribbon struct {
	Rungs []Rung
	Color defs.Color
	Glow  float64 // as an emitter's
	Swept bool    // by a blade whose tip is at each rung's To; any other fades toward both edges
	Layer Layer
}

// Rung is a line across a ribbon.
type Rung struct {
	From, To geom.Vec3
	Alpha    float64
}

// Line is a stroke in the world: an outline, or a debugging aid.
type Line struct {
	From, To geom.Vec3
	Color    defs.Color
	Width    float64 // as a multiple of an outline's; 0 is 1
}

// Corners lists those of a box. Bits 0, 1 and 2 of an index are set at the far end of X, Y and Z.
func Corners(box geom.Box) []geom.Vec3 {
	corners, size := make([]geom.Vec3, 8), box.Size()
	for i := range corners {
		corners[i] = box.Min.Add(geom.V(size.X*float64(i&1), size.Y*float64(i>>1&1), size.Z*float64(i>>2)))
	}
	return corners
}

// Outline appends the twelve edges of a box.
func Outline(lines []Line, box geom.Box, color defs.Color) []Line {
	corners := Corners(box)
	for i, corner := range corners {
		for axis := 1; axis < 8; axis <<= 1 {
			if i&axis == 0 {
				lines = append(lines, Line{From: corner, To: corners[i|axis], Color: color})
			}
		}
	}
	return lines
}
