package render

import (
	"slices"
	"time"
)

type pass int

const (
	passShadows pass = iota
	passTerrain
	passPlants
	passSky
	passDistance
	passFigures
	passLabels
	passWater
	passTrails
	passParticles
	passLines
	passPost
	passOverlay
	passCount
)

var passNames = [passCount]string{
	"shadows", "terrain", "plants", "sky", "distance", "figures", "labels", "water", "trails", "particles", "lines",
	"post", "overlay",
}

// Passes names the steps of a frame, in order.
func Passes() []string { return slices.Clone(passNames[:]) }

// Stats describes the last frame.
type Stats struct {
	Passes []PassStats // in the order of Passes

	ChunksDrawn, ChunksCulled int
	ChunksPending             int // waiting to be meshed
	Particles                 int
	ParticleUpdate            time.Duration // all the engine's work for particles, upload included
	Objects                   int           // live OpenGL objects
}

// PassStats is the cost of one pass. Without SetTiming, Time covers only handing the work to the driver.
type PassStats struct {
	Name                 string
	Time                 time.Duration
	DrawCalls, Triangles int
}

// Pass finds a pass by name.
func (s Stats) Pass(name string) PassStats {
	if i := slices.IndexFunc(s.Passes, func(p PassStats) bool { return p.Name == name }); i >= 0 {
		return s.Passes[i]
	}
	return PassStats{}
}
