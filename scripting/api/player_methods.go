package api

import (
	"emberbox/engine/core/defs"
	"emberbox/engine/core/display"
	"emberbox/engine/world/inventory"
	"emberbox/engine/world/sim"
	"emberbox/scripting/schema"
	"emberbox/scripting/script"
)

var dialogType = schema.Record("ember.Dialog", "A question for a player.",
	schema.Text("title", "Its heading.", func(d *display.Dialog) *string { return &d.Title }),
	schema.Text("text", "Shown as it is written, and wrapped.", func(d *display.Dialog) *string { return &d.Text }),
	schema.Of("buttons", "The answers. More than five scroll, and the first nine have number keys.", schema.OneOrMore(schema.TextType, 64),
		func(d *display.Dialog) *[]string { return &d.Buttons }).Default("OK"),
)

var (
	itemParam  = schema.IDArg("id", "A weapon, item, piece of furniture or block.", inventory.Holdable...)
	countParam = integer("count", "").Range(0, 1e6).Or(1)
)

func (c Call) stack() defs.Stack { return defs.Stack{Item: c.ID(0), Count: c.Int(1)} }

var playerSection = &Section{
	Name: "players",
	Doc:  "Players' screens, and the inventories of players and of furniture with `slots`.",
	Example: `
ember.creature("smith", {
  on_use = function(_, player)
    player:show_dialog({ title = "Smith", text = "A sword for ten stones?", buttons = { "Deal", "No" } }, function(_, button)
      if button == "Deal" and player:take("base:stone", 10) then player:give("base:sword") end
    end)
  end,
})`,
	Functions: []*Function{
		question("is_player", "Whether it is a player.", func(e *sim.Entity) bool { return e.Player != nil }),
		question("is_operator", "Whether it is a player who may use the console and the spawn menu.",
			func(e *sim.Entity) bool { return e.Player != nil && e.Player.Operator }),
		question("online", "Whether it is a player who is here.", Players.includes),
		{Name: "give", Doc: "Puts things in its inventory.", On: Existing, Cost: 50, Params: params{itemParam, countParam},
			Returns: params{integer("left", "How many did not fit.")},
			Run:     func(c Call) int { return c.returnNumber(float64(c.Self.Slots.Give(c.World.Registry, c.stack()))) }},
		{Name: "take", Doc: "Takes things from its inventory: all of them, or none if it has too few.", On: Existing, Cost: 50,
			Params: params{itemParam, countParam}, Returns: params{boolean("taken", "")},
			Run: func(c Call) int { return c.returnBool(c.Self.Take(c.stack())) }},
		{Name: "count", Doc: "Counts a thing in its inventory.", On: AnyEntity, Cost: 20, Params: params{itemParam}, Returns: params{integer("count", "")},
			Run: func(c Call) int { return c.returnNumber(float64(c.Self.Slots.Count(c.ID(0)))) }},
		{Name: "say", Doc: "Puts a line in one player's chat.", On: Players, Params: params{text("text", "")}, Run: say},
		action("kick", "Sends a player off the server by the end of this tick. They may come back. The owner of a world on their own "+
			"machine, as in a test, stays and is told in chat.", Players, params{text("reason", "Shown to them.").OrNil()},
			func(c Call) { c.World.Feed.Kick(c.Self.Handle, c.Text(0)) }),
		{Name: "set_widget", Doc: "Like `ember.set_widget`, for one player.", On: Players, Cost: 50, Params: widgetParams, Run: setWidget},
		action("show_dialog", "Asks a player to choose. A newer dialog, or a reload of this mod, dismisses it.", Players,
			params{table("dialog", "", dialogType.Info), function("on_choice", "", Events[defs.OnChoice].Signature().Params...).OrNil()},
			func(c Call) {
				c.Script.Spend(c.L, script.Messages, 1)
				dialog := options(c, 0, dialogType)
				if c.Given(1) {
					dialog.Answer = c.Script.NewHook(c.Function(1), "dialog's on_choice")
				}
				c.World.Screens.Ask(c.Self.Handle, dialog)
			}),
	},
}
