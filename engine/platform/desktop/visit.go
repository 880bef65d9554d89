// Package desktop is the game's window: it turns keys into intent, and the client's replica into frames and sound.
package desktop

import (
	"image"

	"emberbox/engine/net/client"
	"emberbox/engine/view/ui/backend"
)

// Visit is one stay in a world. It never changes.
type Visit struct {
	// Client is nil between two worlds, and if there is a Failure.
	Client  *client.Client
	Failure error // why no world could be opened
	Unsaved error // why the world before this one could not be saved as it closed
	Backend backend.Backend
	Login   *backend.Login // nil unless it is another's server
	// Lost is told why the Client's connection ended, and puts that in words for the player. It must not wait.
	Lost func(cause error) error

	// On a server in this process. Any may be nil.
	SetPaused func(paused bool)
	// Share lets other players join. The game never pauses after that.
	Share func() (backend.Opening, error)
	// KeepPicture must not wait.
	KeepPicture  func(image.Image)
	LacksPicture bool
}
