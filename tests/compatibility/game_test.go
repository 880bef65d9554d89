package compatibility

import (
	"os"
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/settings"
	"emberbox/scripting/api"
	"emberbox/scripting/mod"
	"emberbox/scripting/runtime/catalog"
	"emberbox/scripting/runtime/game"
	"emberbox/scripting/runtime/host"
	"emberbox/scripting/vm"
)

// addRunningGame adds what the base game defines, and the globals that a mod really sees.
func (s surface) addRunningGame(t *testing.T) {
	g := game.Open(game.Config{
		Sources: mod.Sources{ContentDir: "../../content"}, Flat: true, Settings: settings.Default(), Stdout: os.Stdout, Stderr: os.Stderr,
	})
	defer g.Close()
	empty, err := g.Host.Enter(host.ConsoleID)
	if err != nil || g.Host.Failed() {
		t.Fatal("the base game does not load:", err)
	}
	s.addGlobals(empty.VM.State().G.Global)
	s.addBaseGame(g.Host.World.Registry)
	s.addDeclaredKinds(g.Host.Catalog)
}

func (s surface) addGlobals(globals *lua.LTable) {
	vm.Each(globals, func(global, value lua.LValue) {
		name := "lua " + global.String()
		s.add(name, value.Type().String())
		if library, isTable := value.(*lua.LTable); isTable && library != globals && global.String() != "ember" {
			vm.Each(library, func(member, value lua.LValue) { s.add(name+"."+member.String(), value.Type().String()) })
		}
	})
}

// addDeclaredKinds covers the kinds that the base game declares, their fields, and its definitions of them.
func (s surface) addDeclaredKinds(c *catalog.Catalog) {
	for _, name := range c.IDs(api.KindOfKinds.Name) {
		kind := c.Declaration(defs.Kind(name)).Kind
		for _, field := range kind.Info.Fields {
			place := "kind " + string(name) + " " + field.Name
			s.addType(place, "", field.Type)
			s.addRules(place, field.Type, field.Bounds, field.Default, field.Required)
		}
		for _, id := range c.IDs(kind.Name) {
			s.add(string(name) + " " + string(id))
		}
	}
}

func (s surface) addBaseGame(r *defs.Registry) {
	for _, kind := range api.Kinds {
		for _, id := range r.IDs(kind.Name) {
			s.add(string(kind.Name) + " " + string(id))
		}
	}
	for id, creature := range defs.All[defs.Creature](r) {
		if creature.Faction != "" {
			s.add("creature "+string(id), "of the faction "+creature.Faction)
		}
		for slot := range creature.Abilities {
			s.add("creature " + string(id) + " ability:" + slot)
		}
	}
	for id, rig := range defs.All[defs.Rig](r) {
		for bone := range rig.Bones {
			s.add("rig " + string(id) + " bone:" + bone)
		}
		for animation := range rig.Animations {
			s.add("rig " + string(id) + " animation:" + animation)
		}
	}
	for id := range defs.All[defs.Command](r) {
		s.add("command "+string(id), "typed as /"+strings.TrimPrefix(string(id), mod.BaseID+":"))
	}
}
