package host

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"emberbox/engine/core/entity"
	"emberbox/engine/core/geom"
	"emberbox/scripting/script"
	"emberbox/scripting/vm"
)

// Line is some Lua that was typed at a console, with all that it can see. Replays store it by its tags.
type Line struct {
	Mod    string `save:"mod"`
	Text   string `save:"text"`
	Player string `save:"player"` // "" at a terminal

	// What the crosshair is on.
	Entity entity.Handle `save:"entity"`
	Block  *geom.Cell    `save:"block"`
}

// Run is Eval for a line.
func (h *Host) Run(line *Line) (string, error) {
	s, err := h.Enter(line.Mod)
	if err != nil {
		return "", fmt.Errorf("%w; type :mod to leave it", err)
	}
	defer h.World.RunViews()
	return h.Eval(line.Mod, line.Text, h.Locals(s, line)...)
}

// Locals gives `me` and `it`. A terminal has neither, and those names are ordinary globals there.
func (h *Host) Locals(s *script.Script, line *Line) []Local {
	if line.Player == "" {
		return nil
	}
	it := s.Entity(h.World.Entity(line.Entity))
	if cell := line.Block; cell != nil {
		block := vm.NewTable()
		vm.SetField(block, "id", lua.LString(h.World.BlockAt(*cell)))
		for i, at := range []int32{cell.X, cell.Y, cell.Z} {
			vm.SetField(block, "xyz"[i:i+1], lua.LNumber(at))
		}
		it = block
	}
	return []Local{{Name: "me", Value: s.Entity(h.World.Player(line.Player))}, {Name: "it", Value: it}}
}
