package timeline

import (
	"cmp"
	"slices"
	"strings"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/devtools"
	"emberbox/engine/core/display"
	"emberbox/engine/core/locale"
	"emberbox/scripting/runtime/replay"
)

const (
	markRange   = 48 // metres from a player, for hits and deaths
	hitGap      = defs.TickRate / 4
	mostMarks   = 400 // that are shown
	longestMark = 160 // bytes
)

// marks keeps a battle from filling the log.
type marks struct{ nextHit, nextDeath int64 }

// Mark notes something for the timeline to show at this tick.
func (t *Timeline) Mark(kind devtools.MarkKind, text string) {
	t.record(replay.Entry{Mark: &replay.Mark{Kind: kind, Text: strings.ToValidUTF8(text[:min(len(text), longestMark)], "")}})
}

// markNotices looks through the feed from some place on.
func (t *Timeline) markNotices(since int) {
	if !t.keyframes.wanted() && !t.recording.active() {
		return
	}
	for _, notice := range t.world.Feed.Notices[min(since, len(t.world.Feed.Notices)):] {
		isHit := notice.Kind == display.Hurt && notice.Amount > 0
		if !isHit && notice.Kind != display.Died {
			continue
		}
		name, isPlayer := "", false
		if e := t.world.Peek(notice.About); e != nil {
			name, isPlayer = cmp.Or(locale.Source(e.Label), string(e.Def)), e.Player != nil
		}
		switch {
		case isHit && t.now < t.marks.nextHit, !isHit && !isPlayer && t.now < t.marks.nextDeath, !t.world.Near(notice.At, markRange):
		case isHit:
			t.marks.nextHit = t.now + hitGap
			t.Mark(devtools.HitMark, name)
		default:
			t.marks.nextDeath = t.now + hitGap
			t.Mark(devtools.DeathMark, name)
		}
	}
}

// Describe tells how the timeline stands, with the trails of a choice.
func (t *Timeline) Describe(trail Choice) devtools.Timeline {
	d, entries := devtools.Timeline{Mode: t.mode, Oldest: t.oldest(), Now: t.now, Newest: t.newest}, t.log
	switch l := t.loop; {
	case t.playback != nil:
		d.Oldest, d.Goal, entries = t.playback.First, t.playback.goal, t.playback.marks()
	case !t.keyframes.wanted():
		return devtools.Timeline{Oldest: t.now, Now: t.now, Newest: t.now}
	case l != nil:
		d.LoopFrom, d.LoopTo, d.Newest, d.Pass = l.from, l.to, l.to, l.pass
		d.Trails = append(l.trails[1].chosen(trail, true), l.trails[0].chosen(trail, false)...)
	}
	for _, entry := range entries[replay.Index(entries, d.Oldest):] {
		if entry.Mark != nil {
			d.Marks = append(d.Marks, devtools.Mark{Kind: entry.Mark.Kind, Tick: entry.Tick, Text: entry.Mark.Text[:min(len(entry.Mark.Text), longestMark)]})
		}
	}
	if len(d.Marks) > mostMarks {
		d.Marks = slices.DeleteFunc(d.Marks, func(m devtools.Mark) bool { return m.Kind == devtools.HitMark })
		d.Marks = d.Marks[max(0, len(d.Marks)-mostMarks):]
	}
	return d
}
