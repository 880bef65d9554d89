package online

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"path/filepath"

	"emberbox/engine/net/identity"
	"emberbox/engine/net/protocol"
	"emberbox/engine/net/server"
	"emberbox/engine/net/transport"
)

// Values of HostConfig.Listen that take the usual port, or a free one if that is busy.
const (
	Loopback   = ""
	Everywhere = "*"
)

const serverKeyFile = "server.key"

// HostConfig says where a server listens, and whom it lets in.
type HostConfig struct {
	Listen     string // Loopback, Everywhere or an address
	WorldDir   string // keeps the server's key; with "" the key lasts only as long as the Host
	Password   string
	Operators  []string // fingerprints
	MaxPlayers int      // 0 is server.DefaultMaxPlayers
	Log        io.Writer
}

// Host is a server's opening to the network.
type Host struct {
	Fingerprint string
	listener    *transport.Listener
}

// Open lets guests into a server, which may be running already. It is safe from any goroutine.
func Open(s *server.Server, config HostConfig) (_ *Host, err error) {
	key := identity.NewKey()
	if config.WorldDir != "" {
		if key, err = identity.LoadKey(filepath.Join(config.WorldDir, serverKeyFile)); err != nil {
			return nil, err
		}
		if _, err := identity.ReadRules(filepath.Join(config.WorldDir, identity.RulesFile)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
	}
	access := &server.Access{Password: config.Password, Operators: config.Operators, MaxPlayers: config.MaxPlayers, Log: config.Log}
	s.SetOperators(config.Operators)
	admit := func(conn *transport.QUIC) {
		s.Admit(conn, access, server.Guest{Fingerprint: identity.Fingerprint(conn.Key()), Address: conn.Address()})
	}
	choices, err := choicesFor(config.Listen)
	for _, address := range choices {
		var listener *transport.Listener
		if listener, err = transport.Listen(address, key, protocol.MaxRequest, admit); err == nil {
			return &Host{identity.FingerprintOf(key), listener}, nil
		}
	}
	return nil, fmt.Errorf("cannot listen on %s: %w", cmp.Or(config.Listen, "loopback"), err)
}

func choicesFor(listen string) ([]string, error) {
	if host, usual := map[string]string{Loopback: "127.0.0.1", Everywhere: ""}[listen]; usual {
		return []string{net.JoinHostPort(host, UsualPort), net.JoinHostPort(host, "0")}, nil
	}
	address, err := ParseAddress(listen)
	if err != nil {
		return nil, err
	}
	return []string{address}, nil
}

// Listening is the address that was bound.
func (h *Host) Listening() string { return h.listener.Address().String() }

// Address is what a friend on the local network gives to join.
func (h *Host) Address() string { return reachable(h.listener.Address()).String() }

// Close stops listening. Stop the server first, so that its guests are told why.
func (h *Host) Close() { h.listener.Close() }
