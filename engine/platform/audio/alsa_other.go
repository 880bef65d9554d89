//go:build cgo && !linux

package audio

func quietly(try func()) { try() }
