package api

import (
	"maps"
	"slices"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
	"emberbox/engine/world/inventory"
	"emberbox/scripting/schema"
)

var inventoryType = schema.Record("ember.Inventory", "Some slots under a name. Its hooks and `take_only` bind players; its filter binds `give` too.", slices.Concat(
	fields(
		shownText("name", "Shown above it. Made from its key unless given.", func(i *defs.Inventory) *string { return &i.Name }),
		schema.Int("slots", "How many.", func(i *defs.Inventory) *int { return &i.Slots }).Range(1, inventory.PlayerSlots).Default(1),
		schema.Number("order", "Lower ones are shown first, and equal ones by their keys.", func(i *defs.Inventory) *float64 { return &i.Order }).
			Range(-1e6, 1e6).Default(0),
		schema.Of("accepts", "The only things that go in. Anything does unless given.", schema.OneOrMore(schema.IDType(inventory.Holdable...), schema.MaxListedIDs),
			func(i *defs.Inventory) *[]defs.ID { return &i.Accepts }),
		schema.Int("stack", "The most in one slot, if that is less than the thing's own.", func(i *defs.Inventory) *int { return &i.Stack }).Range(1, maxStack),
		schema.Bool("take_only", "Players cannot put things in, as for a furnace's output.", func(i *defs.Inventory) *bool { return &i.TakeOnly }),
		schema.Bool("hidden", "The game's own screens leave it out, so only scripts and their screens reach it.", func(i *defs.Inventory) *bool { return &i.Hidden }),
		schema.Bool("equipment", "A creature wears what is in it: each item's `worn` applies.", func(i *defs.Inventory) *bool { return &i.Equipment }),
	),
	hooks(func(i *defs.Inventory) *defs.Hooks { return &i.Hooks }, defs.OnPut, defs.OnTake, defs.OnChange),
)...).Then(func(_ *schema.Decoder, i *defs.Inventory, n *schema.Node) { i.Filtered = n.Has("accepts") })

func inventoriesField[T any](at func(*T) *defs.Inventories) schema.Field[T] {
	named := schema.Convert(schema.MapOf(schema.Optional(inventoryType), defs.MaxInventories),
		func(d *schema.Decoder, all map[string]*defs.Inventory, n *schema.Node) defs.Inventories {
			for _, name := range slices.Sorted(maps.Keys(all)) {
				if !validName.MatchString(name) {
					d.Fail(`has the key %.80q; use up to 64 letters, digits, "_" and "-"`, name)
				}
				if own, written := all[name], n.Fields[name]; own.Name == "" && written != nil {
					own.Name = d.MadeName(written.Origin.Mod, nameFrom(name))
				}
			}
			return all
		})
	return schema.Of("inventories", "Further slots, by name. What is in one is kept if it is taken out of the definition.", named, at)
}

var wornModelType = schema.Record("ember.WornModel", "A model that moves with a bone of the wearer.",
	schema.ID("model", "Its origin goes at the bone's pivot.", func(m *defs.WornModel) *defs.ID { return &m.Model }, defs.KindModel).Required(),
	schema.Text("bone", "Without one, or on a wearer that lacks it, the model is at the origin.", func(m *defs.WornModel) *string { return &m.Bone }),
	schema.Vector("offset", "From the bone's pivot, in metres.", func(m *defs.WornModel) *geom.Vec3 { return &m.Offset }).Range(-64, 64).Default(0, 0, 0),
)

var wornType = schema.Record("ember.Worn", "What an item does while it is in an inventory of `equipment`.", append(
	schema.Inside(statFields, func(w *defs.Worn) *defs.Stats { return &w.Stats }),
	schema.Of("models", "Shown on the wearer.", schema.ListOf(wornModelType, 16), func(w *defs.Worn) *[]defs.WornModel { return &w.Models }),
)...)
