package vm

import (
	"errors"
	"testing"
)

func TestTheExtensionsWorkAsInLaterVersions(t *testing.T) {
	m := newMachine(t, Config{Clock: func() float64 { return 25*3600 + 0.5 }, Require: func(_, name string) (*Chunk, error) {
		if name != "utf8" {
			return nil, errors.New("not found")
		}
		return Compile("utf8.lua", []byte(`return "own"`))
	}})
	m.mustRun(readFile(t, "testdata/extensions.lua"))
	m.expectOutput("no newline\n")
}
