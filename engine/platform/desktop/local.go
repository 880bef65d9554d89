// Package desktop is the game's window: it turns keys into intent, and the client's replica into frames and sound.
package desktop

// Local is what the window can do to a server in its own process. It is zero for a remote one.
type Local struct {
	SetPaused func(paused bool)
	// Share lets other players join, and gives the address to tell them. The game never pauses after that.
	Share func() (address string, err error)
}
