package timeline

import (
	"errors"
	"slices"

	"emberbox/engine/core/devtools"
	"emberbox/scripting/runtime/replay"
)

// reachable says why there is no going back, if so.
func (t *Timeline) reachable() error {
	switch {
	case !t.keyframes.wanted():
		return errors.New("this game keeps no history; see the settings history.seconds and history.memory_mb")
	case len(t.keyframes.list) == 0 && t.keyframes.warned:
		return errors.New("the game is too large to rewind within the setting history.memory_mb")
	case len(t.keyframes.list) == 0:
		return errors.New("there is no history yet")
	}
	return nil
}

func (t *Timeline) oldest() int64 {
	if len(t.keyframes.list) == 0 {
		return t.now
	}
	return t.keyframes.list[0].tick
}

// restore goes back to the newest keyframe that is not after a tick.
func (t *Timeline) restore(tick int64) {
	k := &t.keyframes
	place := k.before(tick)
	frame := k.list[place]
	k.list = slices.Delete(k.list, place, len(k.list))
	k.add(frame)
	frame.Restore()
	t.host.Game.Watchdog.Restart()
	t.now, t.applied, t.loaded, k.replaced, t.pinning = frame.tick, false, frame.loaded, frame.replaced, false
}

// playLog goes forward to the end of a tick, without a sound.
func (t *Timeline) playLog(tick int64) {
	t.quiet = true
	for t.now < tick {
		t.playTick(replay.At(t.log, t.now))
		t.world.Feed.Drain()
	}
	t.quiet = false
}

// rejoinPresent applies the entries of the newest tick on reaching it, so that a look at the past loses none.
func (t *Timeline) rejoinPresent() {
	if t.now == t.newest {
		t.quiet, t.playing = true, true
		t.playEntries(replay.At(t.log, t.now), true)
		t.host.Game.Watchdog.Expect(nil, false)
		t.world.Feed.Drain()
		t.quiet, t.playing = false, false
	}
}

// GoTo goes to a tick, or as near as history allows, and keeps what followed. It ends any loop.
func (t *Timeline) GoTo(tick int64) error {
	if t.playback != nil {
		return t.seekReplay(tick)
	}
	if err := t.reachable(); err != nil {
		return err
	}
	t.mode, t.loop, tick = devtools.Past, nil, min(max(tick, t.oldest()), t.newest)
	if tick == t.now {
		return nil
	}
	if tick < t.now {
		t.restore(tick)
	}
	t.playLog(tick)
	t.rejoinPresent()
	t.server.Jumped()
	return nil
}

// Rewind is GoTo and PlayOn.
func (t *Timeline) Rewind(tick int64) error {
	err := t.GoTo(tick)
	t.PlayOn()
	return err
}

// PlayOn makes the past the present, with the newest mods and the players who are connected now. Elsewhere it does nothing.
func (t *Timeline) PlayOn() {
	if t.mode == devtools.Past {
		t.goLive()
	}
}

func (t *Timeline) goLive() {
	t.forgetFuture()
	t.mode, t.loop = devtools.Live, nil
	t.catchUp()
	t.server.Reconcile()
}

func (t *Timeline) forgetFuture() {
	count := replay.Index(t.log, t.now)
	if t.now == t.newest && (t.applied || count == len(t.log)) {
		return
	}
	t.log, t.newest = slices.Delete(t.log, count, len(t.log)), t.now
	t.recording.rewind(t.now, count)
	t.digests.due, t.marks = t.now, marks{}
}
