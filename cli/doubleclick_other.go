//go:build !windows

package cli

// keepErrorInSight has nothing to do where a terminal outlives the program.
func keepErrorInSight() {}
