package backend

import (
	"context"
	"time"
)

// Servers is other people's games.
type Servers interface {
	Recent() ([]Server, error)
	Forget(address string) error
	// Join moves the window to a server. If it fails or is cancelled, the window stays where it was.
	Join(ctx context.Context, login Login) error
}

// Server is one that the player has joined.
type Server struct {
	Address, Name string // the name is the player's
	Joined        time.Time
}

// Login is all that it takes to join a server.
type Login struct {
	Address, Name, Password string
	Trust                   string // a fingerprint to accept in place of the known one
}

// KeyChanged is the error of a server that has another key than it had.
type KeyChanged struct{ Trusted, Found string }

func (*KeyChanged) Error() string { return "the server's key has changed" }

// Opening is what friends need to know of a game that is open to them.
type Opening struct{ Address, Fingerprint string }
