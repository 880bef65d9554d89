// Package output keeps what the world shows its players beside the entities, until a server sends it.
package output

import (
	"emberbox/engine/core/defs"
	"emberbox/engine/core/display"
	"emberbox/engine/core/entity"
	"emberbox/engine/core/geom"
)

// Everyone stands for all the players, where one could be named.
const Everyone entity.Handle = 0

// More effects or damage numbers than this in one tick could not be told apart.
const maxShown = 20_000

// Feed is what has happened that players cannot tell from the state of the entities. The zero value is empty.
type Feed struct {
	Cues    []Cue
	Notices []display.Notice
	kicks   map[entity.Handle]string
}

// Cue is an effect for everyone nearby.
type Cue struct {
	display.Cue
	Except entity.Handle // a player whose client has shown it already
}

// Drain hands over all that is in the feed. The result is good until something is next added.
func (f *Feed) Drain() Feed {
	drained := *f
	f.Cues, f.Notices, f.kicks = f.Cues[:0], f.Notices[:0], nil
	return drained
}

// Play fires an effect at a point.
func (f *Feed) Play(effect defs.Effect, at geom.Vec3) {
	f.AddCue(Cue{Cue: display.Cue{Effect: effect, Position: at}})
}

// AddCue leaves out a cue that shows nothing.
func (f *Feed) AddCue(cue Cue) {
	if cue.Shows() && len(f.Cues) < maxShown {
		f.Cues = append(f.Cues, cue)
	}
}

// Say puts a line in the chat of one player, or of Everyone.
func (f *Feed) Say(to entity.Handle, text string) {
	f.Notify(display.Notice{Kind: display.Said, To: to, Text: text})
}

// Notify adds a notice.
func (f *Feed) Notify(notice display.Notice) {
	if notice.Kind != display.Hurt || len(f.Notices) < maxShown {
		f.Notices = append(f.Notices, notice)
	}
}

// Kick asks the server to send a player away.
func (f *Feed) Kick(player entity.Handle, reason string) {
	if f.kicks == nil {
		f.kicks = map[entity.Handle]string{}
	}
	f.kicks[player] = reason
}

// TakeKick hands over the request to send a player away, if there is one.
func (f *Feed) TakeKick(player entity.Handle) (reason string, asked bool) {
	reason, asked = f.kicks[player]
	delete(f.kicks, player)
	return reason, asked
}
