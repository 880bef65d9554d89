// Package backend is what the menus ask of the program around them. Every method may be slow, so the menus call them
// on other goroutines than the frame's. Errors are for players to read, and may hold translatable text.
package backend

// Backend has a nil part for whatever cannot be done.
type Backend struct {
	Worlds   Worlds
	Servers  Servers
	Mods     Mods
	Workshop Workshop // only for a game whose mods are the player's own files
}
