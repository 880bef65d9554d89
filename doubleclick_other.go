//go:build !windows

package main

// keepErrorInSight has nothing to do where a terminal outlives the program.
func keepErrorInSight() {}
