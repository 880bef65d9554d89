package game

import "testing"

func TestNoMoreThanHalfAMinuteGoesUnsaved(t *testing.T) {
	if ticks := (&Game{valuesCopied: 20_000_000}).saveTicks(); ticks != 30*60 {
		t.Errorf("%d ticks from one save to the next", ticks)
	}
}
