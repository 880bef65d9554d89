package client

import (
	"emberbox/engine/core/defs"
	"emberbox/engine/world/combat"
)

// Slots is the player's usual inventory, less what their abilities are predicted to have cost. It is not to be changed.
func (c *Client) Slots() []defs.Stack { return c.Screen.Slots }

// Resources is the player's, as predicted.
func (c *Client) Resources() combat.Resources { return nil }

// Mount is the key of the actor that the player steers, or 0.
func (c *Client) Mount() uint64 { return 0 }
