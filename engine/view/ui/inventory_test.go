package ui

import (
	"fmt"
	"slices"
	"testing"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/entity"
	"emberbox/engine/core/input"
	"emberbox/engine/core/locale"
	"emberbox/engine/net/protocol"
	"emberbox/engine/view/scene"
	"emberbox/engine/view/ui/canvas"
	"emberbox/engine/view/ui/widget"
	"emberbox/engine/world/combat"
	"emberbox/engine/world/inventory"
)

func stones(count int) defs.Stack { return defs.Stack{Item: "a:stone", Count: count} }

func moved(move protocol.MoveStack) protocol.Request { return protocol.Request{MoveStack: &move} }

func TestNamedSlotsTakeOnlyWhatTheyAcceptAndRightClicksSplit(t *testing.T) {
	f := newFixture(t)
	r := f.state.Registry
	r.Blocks[r.BlockIDs["a:stone"]].Stack = 99
	r.Add("a:kiln", &defs.Furniture{Inventories: defs.Inventories{"in": {}, "fuel": {Filtered: true}, "out": {TakeOnly: true}}})
	one := []defs.Stack{stones(1)}
	f.state.Screen.Slots[0] = stones(9)
	f.state.Screen.Container = &protocol.Container{Def: "a:kiln", Inventories: []protocol.Inventory{{Name: "in", Slots: one}, {Name: "fuel", Slots: one}, {Name: "out", Slots: one}}}
	f.frame(0)
	var xs, ys [4]float64
	for i := range xs {
		xs[i], ys[i] = f.icon(i)
	}
	press := func(key input.Key, icon int) {
		f.Point(xs[icon], ys[icon])
		f.tap(key)
	}
	press("mouse_right", 3)
	if !f.shows(canvas.Fade(widget.Well, 0.25)) {
		t.Error("no slot is dimmed")
	}
	press("mouse_left", 1)
	press("mouse_right", 2)
	f.expect()
	press("mouse_right", 0)
	press("mouse_left", 0)
	f.expect(moved(protocol.MoveStack{To: inventory.PlayerSlots, ToInventory: "in", Count: 1}), moved(protocol.MoveStack{To: inventory.PlayerSlots, ToInventory: "in", Count: 4}))
	press("mouse_left", 2)
	press("mouse_left", 3)
	f.expect(moved(protocol.MoveStack{From: inventory.PlayerSlots, FromInventory: "out"}))
}

func TestTheLastOfManyInventoriesCanBeReachedInASmallWindow(t *testing.T) {
	f := newFixture(t)
	f.display = Display{leastWidth, leastHeight, 1}
	var many []protocol.Inventory
	for i := range 16 {
		many = append(many, protocol.Inventory{Name: fmt.Sprint("bag", i), Slots: make([]defs.Stack, 36)})
	}
	many[0].Slots[0], many[15].Slots[35] = stones(1), stones(1)
	f.state.Screen.Inventories, f.state.Screen.Container = many, &protocol.Container{Inventories: many}
	f.frame(0)
	for panel := range 2 {
		f.Point(f.icon(panel))
		for range 200 {
			f.KeyDown("wheel_down")
		}
		f.frame(0)
	}
	if i := slices.IndexFunc(f.quads, func(q scene.Quad) bool { return q.X < 0 || q.Y < 0 || q.X+q.W > leastWidth || q.Y+q.H > leastHeight }); i >= 0 {
		t.Errorf("%+v is off the screen", f.quads[i])
	}
	x, y := f.icon(1)
	f.click(f.icon(0))
	f.click(x, y)
	f.expect(moved(protocol.MoveStack{From: inventory.PlayerSlots + 35, FromInventory: "bag15", To: 35, ToInventory: "bag15"}))
}

func TestAStackShowsItsOwnWordsTintAndWear(t *testing.T) {
	f := newFixture(t)
	stats := defs.Stats{SpeedScale: 0.9, DashScale: 1, DamageScale: 1, GravityScale: 1, JumpScale: 1, Defence: defs.Defence{Armor: 0.25}}
	f.state.Registry.Add("a:mail", &defs.Item{Worn: &defs.Worn{Stats: stats}})
	stack := defs.Stack{Item: "a:mail", Count: 1, Name: "Heirloom", Description: "Old.", Tint: defs.Color{B: 200, A: 255}, Wear: 0.9}
	f.state.Screen.Slots[0] = stack
	if f.frame(0); !f.shows(stack.Tint) || !f.shows(wearColor(0.9)) {
		t.Error("the hotbar lacks its tint or its wear")
	}
	if tip := f.stackTip(stack); tip.Title != "Heirloom" || tip.Text != "Old." || locale.Source(tip.Facts[1]) != "When worn:\n  +25% armour\n  -10% speed" {
		t.Errorf("its tip is %+v", tip)
	}
}

func TestTheHUDShowsWhatTheHeldWeaponNeeds(t *testing.T) {
	f := newFixture(t)
	colors := map[defs.ID]defs.Color{"a:mana": {R: 1, A: 255}, "a:rage": {R: 2, A: 255}, "a:luck": {R: 3, A: 255}, "a:fate": {R: 4, A: 255}}
	for id, color := range colors {
		f.state.Registry.Add(id, &defs.Resource{Max: 10, Start: 10, Color: color, Hidden: id == "a:fate"})
	}
	cost := defs.Cost{Ammo: []defs.ID{"a:stone"}, Count: 1, Resource: "a:mana", Amount: 1}
	f.state.Registry.Add("a:gun", &defs.Weapon{Primary: &defs.Ability{Cost: cost}, Reload: &defs.Ability{}, Magazine: 6})
	f.state.Screen.Slots[0], f.state.Screen.Slots[5], f.state.Screen.Slots[20] = defs.Stack{Item: "a:gun", Count: 1}, stones(3), stones(4)
	f.state.Resources = combat.Resources{{ID: "a:rage", Amount: 5}, {ID: "a:fate", Amount: 5}}
	f.frame(0)
	for id, color := range colors {
		if want := id == "a:mana" || id == "a:rage"; f.shows(color) != want {
			t.Errorf("%s shows: %v", id, !want)
		}
	}
	if ammo, _ := f.ammunition(); ammo.spare != 7 || !slices.Equal(f.prompts(), []prompt{{input.Rotate, locale.Text("Reload")}}) {
		t.Errorf("it has %+v and the prompts %v", ammo, f.prompts())
	}
}

func TestARiderIsToldHowToDismountAndTheAnchoredNothing(t *testing.T) {
	f := newFixture(t)
	f.state.Actors[0].Anchor = &entity.Anchor{Parent: 2}
	if f.frame(0); len(f.prompts()) > 0 {
		t.Errorf("anchored, they are told %v", f.prompts())
	}
	f.state.Actors[0].Gait = entity.Sitting
	if f.frame(0); !slices.Equal(f.prompts(), []prompt{{input.Jump, locale.Text("Stand up")}}) {
		t.Errorf("a passenger is told %v", f.prompts())
	}
	f.state.Mount = 2
	if f.frame(0); !slices.Equal(f.prompts(), []prompt{dismountPrompt}) {
		t.Errorf("mounted, they are told %v", f.prompts())
	}
}
