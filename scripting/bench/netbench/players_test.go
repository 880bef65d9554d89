package netbench

import (
	"fmt"
	"os"
	"regexp"
	"strconv"
	"testing"
	"time"

	"emberbox/scripting/runtime/game"
	"emberbox/scripting/runtime/game/gametest"
)

// TestMain stands in for the program when the benchmark starts it again as the bots.
func TestMain(m *testing.M) {
	if os.Getenv(portVariable) == "" {
		os.Exit(m.Run())
	}
	count, _ := strconv.Atoi(os.Args[len(os.Args)-1])
	_, err := Players(game.Config{}, count)
	fmt.Fprintln(os.Stderr, err)
}

func TestBotsJoinAndAreMeasured(t *testing.T) {
	line, err := players(gametest.Config(t), 3, func(r *run, _ time.Duration) bool { return r.bots.latest.Load().reloads > 0 })
	if err != nil || !regexp.MustCompile(`^players=3 creatures=\d{3} ticks_per_second=.* bytes_per_second_per_player=[1-9].* reloads=[1-9]`).MatchString(line) {
		t.Fatalf("got %q, %v", line, err)
	}
	if _, err := Players(gametest.Config(t), -1); err == nil {
		t.Error("a negative count was run")
	}
}
