//go:build linux && cgo

package e2e

import "testing"

func TestTheConsoleEntersAModAndAKeyStepsThePausedWorld(t *testing.T) {
	d := openDesk(t, `
function go() ember.after(0, function() print("a tick later") end) print("hello from " .. ember.mod) end`)
	d.do("key F10 grave colon m o d space t r i a l Return")
	d.expect("key g o parenleft parenright Return", "hello from trial")
	d.expect("key Up Return", "hello from trial\nhello from trial\n")
	d.expect("key grave F11", "a tick later")
}
