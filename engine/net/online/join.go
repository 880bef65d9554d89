package online

import (
	"context"
	"crypto/ed25519"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"emberbox/engine/core/defs"
	"emberbox/engine/net/client"
	"emberbox/engine/net/identity"
	"emberbox/engine/net/protocol"
	"emberbox/engine/net/transport"
	"emberbox/engine/world/combat"
)

const (
	cacheBytes   = 2 << 30
	pollInterval = 5 * time.Millisecond
	joinTimeout  = 10 * time.Minute // enough for the largest assets on a slow line
)

// Profile is the folders of a player's own files.
type Profile struct {
	ConfigDir string // for the key and the pins
	CacheDir  string // "" keeps nothing
}

// UserProfile is within the user's configuration and cache folders.
func UserProfile() (Profile, error) {
	config, err := os.UserConfigDir()
	if err != nil {
		return Profile{}, fmt.Errorf("there is nowhere to keep your key: %w", err)
	}
	profile := Profile{ConfigDir: filepath.Join(config, "emberbox")}
	if cache, err := os.UserCacheDir(); err == nil {
		profile.CacheDir = filepath.Join(cache, "emberbox", "assets")
	}
	return profile, nil
}

// Key is made the first time that it is asked for.
func (p Profile) Key() (ed25519.PrivateKey, error) {
	return identity.LoadKey(filepath.Join(p.ConfigDir, "player.key"))
}

// JoinConfig says which server to join, and as whom.
type JoinConfig struct {
	Address, Name, Password string
	Trust                   string      // a fingerprint that the server must have, in place of the pinned one
	Limits                  defs.Limits // that the declarations put on definitions
	Log                     io.Writer
}

// Session is a client on a server.
type Session struct {
	*client.Client
	conn *transport.QUIC
}

// Join connects, checks the server's key, and waits until the client is Ready.
func (p Profile) Join(ctx context.Context, config JoinConfig) (*Session, error) {
	session, err := p.join(ctx, config)
	if err != nil {
		return nil, fmt.Errorf("cannot join %s: %w", config.Address, err)
	}
	return session, nil
}

func (p Profile) join(ctx context.Context, config JoinConfig) (*Session, error) {
	address, err := parseDestination(config.Address)
	if err != nil {
		return nil, err
	}
	key, err := p.Key()
	if err != nil {
		return nil, err
	}
	conn, err := transport.Dial(ctx, address, key, protocol.MaxUpdate)
	if err != nil {
		return nil, err
	}
	session, found := &Session{conn: conn}, identity.Fingerprint(conn.Key())
	pinned, err := identity.Pins(filepath.Join(p.ConfigDir, "servers.toml")).Check(address, found, config.Trust)
	if err == nil {
		if pinned && config.Log != nil {
			fmt.Fprintf(config.Log, "Trusting %s from now on, with fingerprint %s\n", address, found)
		}
		var cache *client.Cache
		if p.CacheDir != "" {
			cache = client.OpenCache(p.CacheDir, cacheBytes)
		}
		session.Client = client.NewRemote(conn, config.Name, config.Password, cache, config.Limits)
		ctx, cancel := context.WithTimeout(ctx, joinTimeout)
		defer cancel()
		err = poll(ctx, func() (bool, error) {
			err := session.Update(0, func() combat.Controls { return combat.Controls{} })
			return session.Ready(), err
		})
	}
	if err != nil {
		session.Close()
		return nil, err
	}
	return session, nil
}

// Close leaves, and waits a second at most for the server to hear of it.
func (s *Session) Close() { hangUp(s.conn) }

// BytesReceived is all that has come over the network.
func (s *Session) BytesReceived() uint64 { return s.conn.BytesReceived() }

func hangUp(conn *transport.QUIC) {
	conn.Close()
	<-conn.Done()
}

func poll(ctx context.Context, done func() (bool, error)) error {
	for {
		if finished, err := done(); finished || err != nil {
			return err
		}
		select {
		case <-time.After(pollInterval):
		case <-ctx.Done():
			if errors.Is(ctx.Err(), context.DeadlineExceeded) {
				return errors.New("the server is there, but its world does not answer")
			}
			return ctx.Err()
		}
	}
}
