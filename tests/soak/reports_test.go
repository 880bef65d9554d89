package soak

import (
	"fmt"
	"regexp"
	"strings"
	"sync"
)

var reloadNews = regexp.MustCompile(`^((Reloaded|Loaded|Removed) [a-z_, ]+(\. |\n))+$`)

// reports is the game's stderr. Anything on it fails the test, but for news of reloads and one expected problem.
type reports struct {
	fail func(error)

	mutex    sync.Mutex
	expected *regexp.Regexp // nil once it has come
}

func (r *reports) Write(data []byte) (int, error) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	switch text := string(data); {
	case reloadNews.MatchString(text), strings.HasPrefix(text, "stack traceback:"):
	case r.expected != nil && r.expected.MatchString(text):
		r.expected = nil
	default:
		r.fail(fmt.Errorf("the game reported %q, when %v was expected", text, r.expected))
	}
	return len(data), nil
}

func (r *reports) expect(problem *regexp.Regexp) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.expected = problem
}

func (r *reports) satisfied() bool {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.expected == nil
}
