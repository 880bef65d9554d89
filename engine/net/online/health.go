package online

import (
	"context"
	"errors"

	"emberbox/engine/net/identity"
	"emberbox/engine/net/protocol"
	"emberbox/engine/net/transport"
)

// Health asks a server how it is, and gives an error unless its world is ticking. It needs no key or password.
func Health(ctx context.Context, address string) (health *protocol.Health, _ error) {
	address, err := parseDestination(address)
	if err != nil {
		return nil, err
	}
	conn, err := transport.Dial(ctx, address, identity.NewKey(), protocol.MaxRequest)
	if err != nil {
		return nil, err
	}
	defer hangUp(conn)
	if err := conn.Send(protocol.Encode(&protocol.Request{Health: true})); err != nil {
		return nil, err
	}
	err = poll(ctx, func() (bool, error) {
		data, err := conn.Poll()
		if data == nil {
			return false, err
		}
		switch update, err := protocol.DecodeUpdate(data, nil); {
		case err != nil:
			return false, err
		case update.Health == nil:
			return false, errors.New("the server refused: " + update.Refusal)
		case update.Health.Paused:
			return false, errors.New("the world is paused")
		default:
			health = update.Health
			return true, nil
		}
	})
	return health, err
}
