// Package apidocs builds the editor's definitions into the program, for `emberbox init`.
package apidocs

import _ "embed"

// Definitions describes the Lua API to lua-language-server.
//
//go:embed ember.d.lua
var Definitions []byte
