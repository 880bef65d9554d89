package ui

import (
	"slices"

	"emberbox/engine/core/input"
)

const radiansPerCount = 0.0025 // of the mouse, at a sensitivity of 1

// Playing reports whether the mouse turns the view, and so should be captured.
func (u *UI) Playing() bool { return u.ready() && u.top() == nil }

// Typing reports whether a field takes text.
func (u *UI) Typing() bool { return u.entry() != nil }

// Look is the captured mouse moving right and down.
func (u *UI) Look(dx, dy float64) {
	controls := u.host.Settings.Settings.Controls
	if controls.InvertY {
		dy = -dy
	}
	if speed := radiansPerCount * controls.MouseSensitivity; u.Playing() {
		u.pilot.Turn(-dx*speed, -dy*speed)
	}
}

// Point is the free mouse moving to a pixel.
func (u *UI) Point(x, y float64) { u.surface.Point(x, y) }

// KeyDown is a key or a button going down. A notch of the wheel is KeyDown and then KeyUp.
func (u *UI) KeyDown(key input.Key) {
	if u.opening = false; key == "left_shift" || key == "right_shift" {
		u.shift[key] = true
	}
	top := u.top()
	switch {
	case !u.ready():
	case top == nil:
		u.pilot.Key(key, true)
		u.command(key)
		u.opening = u.top() != nil
	case top.key(u, key):
	case key == "mouse_left":
		u.surface.Press()
	case key == "wheel_up":
		u.surface.Wheel(-1)
	case key == "wheel_down":
		u.surface.Wheel(1)
	case key == "escape" || u.entry() == nil && u.is(key, input.Menu):
		u.close(top)
	case u.entry() != nil:
		u.entry().Edit(key)
	case u.is(key, input.Screenshot):
		u.host.Screenshot()
	}
}

// KeyRepeat is a held key repeating.
func (u *UI) KeyRepeat(key input.Key) {
	if entry := u.entry(); entry != nil {
		entry.Edit(key)
	} else if u.Playing() && u.game.Operator && u.is(key, input.StepWorld) {
		u.run(":step")
	}
}

// KeyUp is a key or a button coming up.
func (u *UI) KeyUp(key input.Key) {
	if delete(u.shift, key); u.Playing() {
		u.pilot.Key(key, false)
	}
	if key == "mouse_left" {
		u.surface.Release()
	}
}

// Type is text that was typed or pasted.
func (u *UI) Type(text string) {
	if entry := u.entry(); entry != nil && !u.opening {
		entry.Type(text)
	}
}

// Blur is the window losing the keyboard, after which it hears of no releases.
func (u *UI) Blur() {
	clear(u.shift)
	u.pilot.ReleaseAll()
}

func (u *UI) is(key input.Key, action input.Action) bool {
	return slices.Contains(u.keys.Actions(key), action)
}

// command does what a key means to the interface during play. Escape always opens the menu, so no binding can trap the mouse.
func (u *UI) command(key input.Key) {
	switch {
	case key == "escape" || u.is(key, input.Menu):
		u.open(&pauseMenu{})
	case u.is(key, input.Inventory):
		u.open(newInventory(false))
	case u.is(key, input.SpawnMenu) && u.game.Operator:
		u.open(&spawnMenu{})
	case u.is(key, input.SpawnMenu):
		u.Toast("Only operators may use the spawn menu.")
	case u.openChat(key), u.workbenchKey(key):
	case u.is(key, input.SwitchCamera):
		u.pilot.ThirdPerson = !u.pilot.ThirdPerson
	case u.is(key, input.Help):
		u.hud.toggleHelp(u.now)
	case u.is(key, input.HideHUD):
		u.hud.hidden = !u.hud.hidden
	case u.is(key, input.FrameInspector):
		u.FrameInspector = FrameInspector{Shown: !u.FrameInspector.Shown}
	case u.is(key, input.Screenshot):
		u.host.Screenshot()
	case u.FrameInspector.Shown:
		u.FrameInspector.step(key)
	}
}
