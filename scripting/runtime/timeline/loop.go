package timeline

import (
	"errors"

	"emberbox/engine/core/devtools"
	"emberbox/scripting/runtime/host"
	"emberbox/scripting/runtime/replay"
)

// loop is a stretch that repeats. Each pass is a live game that takes its players' commands from the script.
type loop struct {
	from, to int64
	script   []replay.Entry
	pass     int
	trails   [2]trails // of this pass and the last
}

// Loop repeats the ticks from one to another, as far as history has them.
func (t *Timeline) Loop(from, to int64) error {
	if t.playback != nil {
		return ErrReadOnly
	}
	if err := t.reachable(); err != nil {
		return err
	}
	l := &loop{from: max(from, t.oldest()), to: min(to, t.newest)}
	if l.from >= l.to {
		return errors.New("a loop needs at least one tick of history")
	}
	l.script = t.inputBetween(l.from, l.to)
	t.mode, t.loop = devtools.Looping, l
	t.beginPass()
	return nil
}

// inputBetween gives the commands and console lines from one tick up to another.
func (t *Timeline) inputBetween(from, to int64) (input []replay.Entry) {
	for _, entry := range t.log[replay.Index(t.log, from):replay.Index(t.log, to)] {
		if entry.Command != nil || entry.Line != nil {
			input = append(input, entry)
		}
	}
	return input
}

// EndLoop gives the players their bodies back, where the loop has got to.
func (t *Timeline) EndLoop() error {
	if t.mode != devtools.Looping {
		return errors.New("there is no loop")
	}
	t.goLive()
	return nil
}

func (t *Timeline) beginPass() host.Outcome {
	l := t.loop
	if len(t.keyframes.list) == 0 || t.oldest() > l.from {
		t.config.Warn("the loop has ended, because its beginning no longer fits in history.memory_mb")
		t.goLive()
		return host.Outcome{}
	}
	if l.from <= t.now {
		t.restore(l.from)
	}
	t.playLog(l.from)
	t.forgetFuture()
	// A pass that a save cut short is no use to compare with.
	if l.trails[0].finished || l.trails[1].tracks == nil {
		l.trails[1] = l.trails[0]
	}
	l.pass, l.trails[0] = l.pass+1, trails{}
	t.server.Jumped()
	return t.catchUp()
}

func (t *Timeline) stepLoop() {
	if t.now >= t.loop.to {
		t.loop.trails[0].finished = true
		t.beginPass()
	}
	l := t.loop
	if l == nil {
		return
	}
	for _, entry := range replay.At(l.script, t.now) {
		t.enter(entry)
	}
	t.stepLive()
	l.trails[0].follow(t.world, t.now-l.from, l.to-l.from)
}
