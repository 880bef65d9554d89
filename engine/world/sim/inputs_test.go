package sim

import (
	"testing"

	"emberbox/engine/world/combat"
)

func TestABodyKeepsUpWithTheWorldHoweverInputArrives(t *testing.T) {
	type outcome struct{ steps, idle int }
	for name, c := range map[string]struct {
		arriving func(tick int) int
		want     outcome
	}{
		"on time":        {func(int) int { return 1 }, outcome{600, 0}},
		"too fast":       {func(int) int { return 5 }, outcome{600, 0}},
		"in late bursts": {func(tick int) int { return 20 * oneIf(tick%20 == 0 && tick < 600) }, outcome{580, 0}},
		"a slow clock":   {func(tick int) int { return oneIf(tick%12 != 0) }, outcome{550, 0}},
		"never":          {func(int) int { return 0 }, outcome{0, 570}},
		"a trickle":      {func(tick int) int { return oneIf(tick%25 == 0) }, outcome{24, 543}},
	} {
		var p Player
		var got outcome
		number := uint32(0)
		for tick := 1; tick <= 600; tick++ {
			for range c.arriving(tick) {
				number++
				p.Feed(combat.Input{Number: number})
				p.Feed(combat.Input{Number: number}) // a repeat counts for nothing
			}
			inputs, overdue := p.inputs.take()
			got.steps, got.idle = got.steps+len(inputs), got.idle+oneIf(overdue)
		}
		if got != c.want {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
