// Package desktop is the game's window: it turns keys into intent, and the client's replica into frames and sound.
package desktop

// Local is what the window can do to a server in its own process. It is zero for a remote one.
type Local struct {
	SetPaused func(paused bool)
}
