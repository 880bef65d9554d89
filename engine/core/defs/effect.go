package defs

import "emberbox/engine/core/geom"

// Shape is where an emitter's particles are born.
type Shape string

// The shapes. Discs and rings lie flat.
const (
	ShapePoint Shape = "point"
	ShapeBall  Shape = "ball"
	ShapeBox   Shape = "box"
	ShapeDisc  Shape = "disc"
	ShapeRing  Shape = "ring"
)

// Collision is what a particle does when it meets a block.
type Collision string

// The collisions.
const (
	CollideNone   Collision = "none"
	CollideBounce Collision = "bounce"
	CollideDie    Collision = "die"
)

// MaxStops is the most sizes or colours that a particle passes through.
const MaxStops = 8

// Emitter describes particles so fully that a shader can animate them from their birth.
type Emitter struct {
	Meta
	Rate      float64 // a second, while attached or placed
	Burst     int     // at once, when fired without a count
	Lifetime  float64
	Shape     Shape
	Radius    float64   // of a ball, disc or ring
	Extent    geom.Vec3 // of a box
	Direction geom.Vec3 // zero means outward from the centre
	Spread    float64   // to every side of Direction
	Speed     Range
	Gravity   float64 // m/s² downward; negative rises
	Drag      float64 // per second
	Swirl     float64 // degrees a second around the emitter's vertical axis
	Spin      float64 // degrees a second, each about itself
	Wander    float64 // how far a particle strays from its path
	Stretch   float64 // seconds of travel that a particle is drawn along, for rain and sparks
	Collide   Collision
	Bounce    float64 // share of speed kept
	Size      []float64
	Color     []Color
	Image     ID      // each particle is this, facing the eye and multiplied by Color, in place of a cube
	Glow      float64 // 0 is lit by the world; 1 shines and adds to what is behind it
}

// Collides reports whether blocks stop the particles.
func (e *Emitter) Collides() bool { return e.Collide == CollideBounce || e.Collide == CollideDie }

// Light shines from a point.
type Light struct {
	Meta
	Color     Color
	Range     float64
	Intensity float64
	Flicker   float64 // 0..1
}

// Sound is a recording or a list of tones.
type Sound struct {
	Meta
	Hash   Hash   // of Data and Tones
	Data   []byte // a WAV or Ogg Vorbis file
	Tones  []Tone
	Volume float64
	Pitch  Range
	Range  float64 // where it falls silent
}

// Wave is the shape of a tone.
type Wave string

// The waves. Noise is filtered around the tone's frequency.
const (
	WaveSine     Wave = "sine"
	WaveTriangle Wave = "triangle"
	WaveSquare   Wave = "square"
	WaveSaw      Wave = "saw"
	WaveNoise    Wave = "noise"
)

// Tone swells for Attack, then dies away by Duration, while its frequency slides from From to To.
type Tone struct {
	Wave                    Wave
	From, To                float64 // Hz
	Delay, Attack, Duration float64
	Volume                  float64
}

// Trail is a ribbon that follows a swing or a projectile, or marks the way of a shot.
type Trail struct {
	Color    Color
	Width    float64 // of a projectile's or a shot's; a swing's is as long as the weapon
	Lifetime float64
	Glow     float64 // as an emitter's
}
