package identity

import (
	"errors"
	"fmt"
	"io/fs"

	"github.com/rogpeppe/go-internal/robustio"
)

// Pins is the path of the file that has the fingerprint of each server that the player has joined.
type Pins string

type pinFile struct {
	Version int               `toml:"version"`
	Servers map[string]string `toml:"servers"`
}

// ChangedError says that a server does not have the key that was expected of it.
type ChangedError struct{ Address, Expected, Found string }

func (e *ChangedError) Error() string {
	return fmt.Sprintf(`the server at %s does not have the key that you trust
  trusted: %s
  found:   %s
Either another world is served there now, or someone is posing as the server. Nothing was sent to it.
Ask its owner for the fingerprint that the server prints when it starts, and join with --trust FINGERPRINT`,
		e.Address, e.Expected, e.Found)
}

// Check trusts a server the first time that it is seen, and after that only with the same key. If trusted is set, it
// is the one fingerprint that will do, and takes the place of the pin. It reports whether a pin was made.
func (p Pins) Check(address, found, trusted string) (pinned bool, _ error) {
	file := pinFile{Version: formatVersion, Servers: map[string]string{}}
	if err := read(string(p), &file); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return false, err
	}
	if trusted == "" {
		trusted = file.Servers[address]
	}
	switch {
	case trusted != "" && trusted != found:
		return false, &ChangedError{address, trusted, found}
	case file.Servers[address] == found:
		return false, nil
	}
	file.Servers[address] = found
	return true, write(string(p), file, robustio.Rename)
}
