package script

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"emberbox/engine/sim"
	"emberbox/scripting/plain"
)

// Memory is what outlasts a version of a mod. The first root is ember.state; pairs of an entity and its data follow.
type Memory = plain.Data

func handleOf(value *lua.LUserData) (uint64, bool) {
	if ref := AsRef(value); ref != nil {
		return uint64(ref.Entity.Handle), true
	}
	return 0, false
}

// Remember copies out ember.state and the data of every entity. It warns of anything that is not plain data.
func (s *Script) Remember() *Memory {
	roots := []lua.LValue{s.Ember.RawGetString("state")}
	for _, ref := range s.refs {
		if ref != nil && ref.data != nil && !ref.Entity.Gone {
			roots = append(roots, ref.value, ref.data)
		}
	}
	memory, loss := plain.Copy(roots, handleOf)
	if loss != nil {
		place := "ember.state"
		if loss.Root > 0 {
			place = fmt.Sprintf("the %s's data", AsRef(roots[loss.Root-1]).Entity.Def)
		}
		s.Warn(s.Mod.Path, 0, fmt.Sprintf("%s%s holds a %s, which is not plain data and was not kept", place, loss.Path, loss.Type))
	}
	return memory
}

// Recall gives a new script the memory of the one before it.
func (s *Script) Recall(memory *Memory) {
	roots := s.Paste(memory)
	if roots[0] != lua.LNil {
		s.Ember.RawSetString("state", roots[0])
	}
	for i := 1; i+1 < len(roots); i += 2 {
		if data, ok := roots[i+1].(*lua.LTable); ok && AsRef(roots[i]) != nil {
			AsRef(roots[i]).SetData(data)
		}
	}
}

// Copy takes values out of the VM for another mod. The loss is the first that could not be copied.
func (s *Script) Copy(values []lua.LValue) (*plain.Data, *plain.Loss) {
	return plain.Copy(values, handleOf)
}

// Paste makes copied values in this VM.
func (s *Script) Paste(data *plain.Data) []lua.LValue {
	var gone map[uint64]lua.LValue
	return data.Paste(s.VM.State(), func(handle uint64) lua.LValue {
		if e := s.Game.World.Lately(sim.Handle(handle)); e != nil {
			return s.Entity(e)
		}
		if gone == nil {
			gone = map[uint64]lua.LValue{}
		}
		if gone[handle] == nil {
			gone[handle] = s.newRef(&sim.Entity{Handle: sim.Handle(handle), Gone: true}).value
		}
		return gone[handle]
	})
}
