//go:build race

package vm

// The race detector slows the interpreter about this many times.
const raceSlowdown = 20
