package ui

import (
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/display"
	"emberbox/engine/core/entity"
	"emberbox/engine/core/geom"
	"emberbox/engine/core/input"
	"emberbox/engine/core/settings"
	"emberbox/engine/net/protocol"
	"emberbox/engine/view/scene"
	"emberbox/engine/view/ui/pilot"
	"emberbox/engine/world/inventory"
	"emberbox/engine/world/voxel"
)

// fixture is an interface whose player stands on level stone at the origin, facing +Z in first person.
type fixture struct {
	*UI
	t       *testing.T
	state   Game
	terrain *voxel.World
	display Display
	path    string
	sent    []protocol.Request
	quads   []scene.Quad
	asked   []protocol.Tool
}

func thing(id defs.ID, name string) defs.Thing {
	return defs.Thing{Meta: defs.Meta{ID: id, Name: name}}
}

func newFixture(t *testing.T) *fixture {
	r := defs.NewRegistry()
	r.AddBlock(&defs.Block{Thing: thing("a:stone", "Stone"), Solid: true, Color: defs.Color{A: 255}})
	r.World.Reach, r.World.Terrain = 5, defs.Terrain{Surface: "a:stone", Soil: "a:stone", Rock: "a:stone"}
	r.Add("a:imp", &defs.Creature{Thing: thing("a:imp", "Imp"), Prompt: "Talk"})
	r.Add("a:secret", &defs.Creature{Thing: defs.Thing{Meta: defs.Meta{ID: "a:secret"}, Hidden: true}})
	r.Add("frost:brand", &defs.Weapon{Thing: thing("frost:brand", "Icy blade")})
	r.Add("frost:snow", &defs.Emitter{Meta: defs.Meta{ID: "frost:snow"}, Color: []defs.Color{{A: 255}}})

	f := &fixture{t: t, terrain: voxel.NewWorld(r, 1, true), display: Display{854, 480, 1}, path: filepath.Join(t.TempDir(), "settings.toml")}
	file, err := settings.Load(f.path, []string{"controls.third_person=false"})
	if err != nil {
		t.Fatal(err)
	}
	self := entity.Actor{Key: 1, Size: geom.V(0.6, 1.8, 0.6), Health: 100, MaxHealth: 100}
	f.state = Game{
		World:  pilot.World{Registry: r, Terrain: f.terrain.Own(), Actors: []entity.Actor{self}},
		Screen: protocol.Screen{Slots: make([]defs.Stack, inventory.PlayerSlots)}, Players: []string{"Ann"}, Operator: true,
	}
	f.UI = New(Host{Settings: file, CanPause: true, AskTool: f.askTool, Send: func(r protocol.Request) { f.sent = append(f.sent, r) }})
	f.frame(0)
	return f
}

func (f *fixture) frame(seconds float64, notices ...display.Notice) {
	f.state.Notices = notices
	f.Update(f.state, seconds)
	f.quads = slices.Clone(f.Draw(f.display).Quads)
}

// tap presses and releases keys, with a frame after each.
func (f *fixture) tap(keys ...input.Key) {
	for _, key := range keys {
		f.KeyDown(key)
		if len(key) == 1 {
			f.Type(string(key))
		}
		f.KeyUp(key)
		f.frame(0.01)
	}
}

func (f *fixture) click(x, y float64) {
	f.Point(x, y)
	f.tap("mouse_left")
}

// icon gives the middle of the nth picture on the screen.
func (f *fixture) icon(n int) (x, y float64) {
	icons := slices.DeleteFunc(slices.Clone(f.quads), func(q scene.Quad) bool { return q.Icon == nil })
	return float64(icons[n].X + icons[n].W/2), float64(icons[n].Y + icons[n].H/2)
}

func (f *fixture) shows(color defs.Color) bool {
	return slices.ContainsFunc(f.quads, func(q scene.Quad) bool { return q.Color == color })
}

// expect checks all that was sent since it was last called.
func (f *fixture) expect(want ...protocol.Request) {
	f.t.Helper()
	if !reflect.DeepEqual(f.sent, want) {
		f.t.Errorf("sent %+v, want %+v", f.sent, want)
	}
	f.sent = nil
}

func (f *fixture) saved() settings.Settings {
	file, err := settings.Load(f.path, nil)
	if err != nil {
		f.t.Fatal(err)
	}
	return file.Settings
}

// menuRow gives the height on the screen of a row of the settings or the keys.
func (f *fixture) menuRow(n int) float64 {
	return float64(f.display.Height-menuHeight)/2 + 54 + (float64(n)+0.5)*rowHeight
}
