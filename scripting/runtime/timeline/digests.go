package timeline

import (
	"fmt"
	"slices"
	"strings"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/digest"
	"emberbox/scripting/runtime/replay"
)

// Digests are spaced so that they read no more than valuesPerTick on average.
const valuesPerTick, entityValues, partValues = 4000, 30, 30

type digests struct {
	due     int64
	matched int64 // the last tick on which one did
}

func part(name string, sum digest.Sum) replay.Part {
	return replay.Part{Name: name, Sum: uint32(sum.Add(0) >> 32)}
}

// digest sums up what a save would hold, and measures the work of that. The names are stored in replays.
func (t *Timeline) digest() (parts []replay.Part, values int) {
	world := t.world.Digest()
	parts = []replay.Part{part("time and chance", world.Clock), part("entities", world.Entities), part("blocks", world.Blocks)}
	for _, s := range t.host.Scripts() {
		sum, read := s.Digest()
		parts, values = append(parts, part("data of "+s.Mod.ID, sum)), values+read
	}
	return parts, values + entityValues*len(t.world.Entities()) + partValues*len(parts)
}

func (t *Timeline) digestIfDue() {
	if t.now < t.digests.due || !t.recording.active() && !t.config.Check {
		return
	}
	parts, values := t.digest()
	t.record(replay.Entry{Digest: parts})
	t.digests.due = t.now + max(int64(values/valuesPerTick), t.leastDigestTicks())
}

// leastDigestTicks is long in a game that may never be saved as a replay, which digests should not slow.
func (t *Timeline) leastDigestTicks() int64 {
	switch {
	case t.config.Recording.File != nil:
		return 0
	case t.config.Check:
		return defs.TickRate
	}
	return 5 * defs.TickRate
}

// differing names the parts that both have and that differ, or gives "".
func differing(a, b []replay.Part) string {
	var names []string
	for _, own := range a {
		if slices.ContainsFunc(b, func(other replay.Part) bool { return other.Name == own.Name && other.Sum != own.Sum }) {
			names = append(names, own.Name)
		}
	}
	const mostNamed = 5
	if len(names) > mostNamed {
		names = append(names[:mostNamed], fmt.Sprintf("%d more", len(names)-mostNamed))
	}
	return strings.Join(names, ", ")
}

// verify compares the game with a recorded digest, in a replay or a check.
func (t *Timeline) verify(recorded []replay.Part) {
	if t.failure != nil || t.playback == nil && !t.config.Check || t.playback != nil && t.playback.OnDifference == Ignore {
		return
	}
	parts, _ := t.digest()
	switch names := differing(parts, recorded); {
	case names == "":
		t.digests.matched = t.now
	case t.playback != nil:
		t.failure = t.playback.difference(t.now, t.digests.matched, names)
	default:
		t.failure = rewindFault(t.now, names)
	}
}
