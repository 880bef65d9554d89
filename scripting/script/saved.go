package script

import (
	"fmt"

	"github.com/Masterminds/semver/v3"
	lua "github.com/yuin/gopher-lua"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/entity"
	"emberbox/engine/world/sim"
	"emberbox/scripting/vm"
	"emberbox/scripting/vm/plain"
)

// SavedData is what outlasts a version of a mod. Its keys are part of the world format.
type SavedData struct {
	Version string     `cbor:"version"` // the newest of the mod that has had it
	Data    plain.Data `cbor:"data"`    // the first root is ember.state; pairs of an entity and its data follow
}

func handleOf(value *lua.LUserData) (handle uint64, lastID string, ok bool) {
	ref := AsRef(value)
	if ref == nil {
		return 0, "", false
	}
	if ref.entity != nil && ref.entity.Gone {
		lastID = string(ref.entity.Def)
	}
	return uint64(ref.handle), lastID, true
}

// Ran reports whether any of the script's Lua has run since this was last asked.
func (s *Script) Ran() bool {
	ran := s.busy
	s.busy = false
	return ran
}

// withData lists the entities that the script has data for.
func (s *Script) withData() (refs []*Ref) {
	for _, ref := range s.refs {
		if ref != nil && ref.data != nil && (ref.entity == nil || !ref.entity.Gone) {
			refs = append(refs, ref)
		}
	}
	return refs
}

// savedRoots lists ember.state, and then each entity that has data and that data.
func (s *Script) savedRoots() []lua.LValue {
	roots := []lua.LValue{s.Ember.RawGetString("state")}
	for _, ref := range s.withData() {
		roots = append(roots, &ref.value, ref.data)
	}
	return roots
}

// CopyData copies out ember.state and the data of every entity. It warns of anything that is not plain data.
func (s *Script) CopyData() *SavedData {
	roots := s.savedRoots()
	data, losses := plain.Copy(roots, handleOf)
	place := func(loss *plain.Loss) string {
		if loss.Root > 0 {
			return fmt.Sprintf("a %s's data%s", AsRef(roots[loss.Root-1]).Entity().Def, loss.Path)
		}
		return "ember.state" + loss.Path
	}
	if loss := losses.Value; loss != nil {
		s.Warn(s.Mod.Path, 0, "%s holds a %s, which is not plain data and does not outlast a reload or a save", place(loss), loss.Type)
	}
	if loss := losses.Metatable; loss != nil {
		s.Warn(s.Mod.Path, 0, "%s has a metatable, which is not plain data and does not outlast a reload or a save; "+
			"keep a plain table there, and wrap it where you use it", place(loss))
	}
	return &SavedData{s.dataVersion.String(), *data}
}

// RestoreData gives a new script the memory of the one before it.
func (s *Script) RestoreData(saved *SavedData) {
	s.restored = saved
	if kept, err := semver.NewVersion(saved.Version); err == nil && kept.GreaterThan(s.dataVersion) {
		s.dataVersion = kept // so that going back a version and forward again does not migrate twice
	}
	roots := s.Paste(&saved.Data)
	if len(roots) > 0 && roots[0] != lua.LNil {
		s.Ember.RawSetString("state", roots[0])
	}
	for i := 1; i+1 < len(roots); i += 2 {
		if data, ok := roots[i+1].(*lua.LTable); ok && AsRef(roots[i]) != nil {
			AsRef(roots[i]).SetData(data)
		}
	}
	s.VM.Inherit()
	s.restoredBytes = vm.SizeOf(roots)
}

// A top level may add this much to data that is over the limit, such as a counter or a default.
const toleratedGrowth = 16 << 10

// settleMemory follows the top level. A mod whose data is over its limit loads, so that it can be trimmed, but it does
// not get to add to that at every load.
func (s *Script) settleMemory() error {
	if s.restored == nil {
		return nil
	}
	excess := s.VM.Settle()
	if excess == 0 {
		return nil
	}
	megabytes := func(bytes int64) float64 { return float64(bytes) / (1 << 20) }
	over := fmt.Sprintf("with the %.1f MB in ember.state and entities' data, the mod is %.1f MB over its memory limit", megabytes(s.restoredBytes), megabytes(excess))
	if vm.SizeOf(s.savedRoots()) > s.restoredBytes+toleratedGrowth {
		return fmt.Errorf("not enough memory: %s, and its top level adds to them; they are kept, so trim them there", over)
	}
	s.Warn(s.Mod.Path, 0, "%s; they are kept, but it cannot grow until it trims them", over)
	return nil
}

// Migrate calls a function if the recalled memory is from before a version.
func (s *Script) Migrate(L *lua.LState, version string, upgrade *lua.LFunction) error {
	since, err := semver.NewVersion(version)
	switch {
	case err != nil:
		return fmt.Errorf(`%.40q is not a version such as "1.2.0"`, version)
	case since.GreaterThan(s.Mod.Version):
		return fmt.Errorf("this mod's version is %s; raise it to %s in mod.toml, or the data would be migrated at every load", s.Mod.Version, since)
	case s.restored == nil:
		return nil
	}
	if kept, err := semver.NewVersion(s.restored.Version); err != nil || !kept.LessThan(since) {
		return nil
	}
	entities := L.CreateTable(0, 0)
	for _, ref := range s.withData() {
		vm.Append(entities, &ref.value)
	}
	_, err = s.VM.Call(upgrade, entities)
	return err
}

// Copy takes values out of the VM for another mod. The loss is the first that could not be copied.
func (s *Script) Copy(values []lua.LValue) (*plain.Data, *plain.Loss) {
	data, losses := plain.Copy(values, handleOf)
	return data, losses.Value
}

// Paste makes copied values in this VM.
func (s *Script) Paste(data *plain.Data) []lua.LValue {
	var gone map[entity.Handle]lua.LValue
	return data.Paste(s.VM.State(), func(number uint64, lastID string) lua.LValue {
		handle := entity.Handle(number)
		if s.Game.World.HasHandle(handle) {
			return &s.ref(handle).value
		}
		if gone == nil {
			gone = map[entity.Handle]lua.LValue{}
		}
		if gone[handle] == nil {
			ref := s.newRef(handle)
			ref.entity = &sim.Entity{Record: sim.Record{Handle: handle, Def: defs.ID(lastID)}, Gone: true}
			gone[handle] = &ref.value
		}
		return gone[handle]
	})
}
