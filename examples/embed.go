// Package examples builds the example mods into the program, where they are the first index of mods.
package examples

import "embed"

// Files has a folder for each example.
//
//go:embed */*
var Files embed.FS
