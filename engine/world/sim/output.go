package sim

import (
	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/view/scene"
	"emberbox/engine/world/voxel"
)

// Output is what has happened that players cannot tell from the state of the entities.
type Output struct {
	Edits   []voxel.ChunkEdits
	Cues    []Cue
	Notices []Notice
}

// More effects or damage numbers than this in one tick could not be told apart.
const maxShown = 20_000

// Cue is an effect for everyone nearby.
type Cue struct {
	scene.Cue
	Except Handle // a player whose client has shown it already
}

// NoticeKind says what a notice is about.
type NoticeKind uint8

// The kinds of notice.
const (
	Said   NoticeKind = iota // a line of Text for the chat
	Hurt                     // About lost Amount of health, or gained it if negative
	Died                     // About is dead
	Turned                   // the player now faces Amount
)

// Notice is news for one player, or for all if To is 0.
type Notice struct {
	Kind      NoticeKind
	To, About Handle
	At        geom.Vec3
	Amount    float64
	Text      string
}

// Drain hands over the output so far. Its slices are good until the world is next touched.
func (w *World) Drain() Output {
	out := w.output
	w.output = Output{Cues: out.Cues[:0], Notices: out.Notices[:0]}
	return out
}

// Play fires an effect at a point.
func (w *World) Play(effect defs.Effect, at geom.Vec3) {
	w.cue(Cue{Cue: scene.Cue{Effect: effect, Position: at}})
}

func (w *World) cue(cue Cue) {
	if (cue.Emitter != "" || cue.Sound != "") && len(w.output.Cues) < maxShown {
		w.output.Cues = append(w.output.Cues, cue)
	}
}

// Say puts a line in the chat of one player, or of all if to is nil.
func (w *World) Say(to *Entity, text string) {
	w.notify(Notice{Kind: Said, To: handleOf(to), Text: text})
}

func (w *World) notify(notice Notice) {
	if notice.Kind != Hurt || len(w.output.Notices) < maxShown {
		w.output.Notices = append(w.output.Notices, notice)
	}
}
