package netbench

import (
	"regexp"
	"testing"
	"time"

	"emberbox/scripting/runtime/game/gametest"
)

func TestBotsJoinAndAreMeasured(t *testing.T) {
	line, err := players(gametest.Config(t), 3, func(r *run, _ time.Duration) bool { return r.reloads() > 0 })
	if err != nil || !regexp.MustCompile(`^players=3 creatures=\d{3} ticks_per_second=.* bytes_per_second_per_player=[1-9].* reloads=[1-9]`).MatchString(line) {
		t.Fatalf("got %q, %v", line, err)
	}
	if _, err := Players(gametest.Config(t), -1); err == nil {
		t.Error("a negative count was run")
	}
}
