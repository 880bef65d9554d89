package soak

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
)

// tally counts what has happened. It is the game's stdout, where the mods print their notes as "WHO: WHAT".
type tally struct {
	mutex   sync.Mutex
	totals  map[string]int
	byDoer  map[[2]string]int
	printed int
}

func (t *tally) Write(line []byte) (int, error) {
	who, what, _ := strings.Cut(strings.TrimSpace(string(line)), ": ")
	t.add(what, 1)
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.byDoer[[2]string{who, what}]++
	t.printed++
	return len(line), nil
}

func (t *tally) add(what string, count int) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if t.totals == nil {
		t.totals, t.byDoer = map[string]int{}, map[[2]string]int{}
	}
	t.totals[what] += count
}

// count adds up everything whose name begins so.
func (t *tally) count(prefix string) (sum int) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	for what, count := range t.totals {
		if strings.HasPrefix(what, prefix) {
			sum += count
		}
	}
	return sum
}

// next gives a function that reports whether someone has done a thing since now.
func (t *tally) next(who, what string) func() bool {
	count := func() int {
		t.mutex.Lock()
		defer t.mutex.Unlock()
		return t.byDoer[[2]string{who, what}]
	}
	before := count()
	return func() bool { return count() > before }
}

func (t *tally) notes() int {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return t.printed
}

func (t *tally) String() string {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	var parts []string
	for _, what := range slices.Sorted(maps.Keys(t.totals)) {
		parts = append(parts, fmt.Sprintf("%s: %d", what, t.totals[what]))
	}
	return strings.Join(parts, "; ")
}
