package api

import "emberbox/scripting/schema"

var timeSection = &Section{
	Name: "time",
	Doc: "Timers and tasks run in game time, to the nearest tick. They belong to the version of the mod that made them: " +
		"a reload cancels them all, and those at the top level start afresh.",
	Example: `
ember.every(60, function() ember.say("Another minute gone.") end)

ember.on("respawn", function(player)
  ember.task(function()
    for count = 3, 1, -1 do
      player:say(count .. "...")
      ember.wait(1)
    end
    player:equip("base:sword")
  end)
end)`,
	Functions: []*Function{
		{Name: "after", Doc: "Calls a function once, later.", Phase: Anytime, Cost: 50,
			Params: params{seconds("seconds", ""), function("handler", "")}, Returns: params{handleResult},
			Run: func(c Call) int { return c.returnHandle(c.Script.After(c.L, c.Number(0), false, c.Function(1))) }},
		{Name: "every", Doc: "Calls a function again and again, the first time after one interval.", Phase: Anytime, Cost: 50,
			Params: params{seconds("seconds", ""), function("handler", "")}, Returns: params{handleResult},
			Run: func(c Call) int { return c.returnHandle(c.Script.After(c.L, c.Number(0), true, c.Function(1))) }},
		{Name: "task", Doc: "Starts a function that may call `ember.wait`: at once, or from the top level, on the next tick.", Phase: Anytime, Cost: 200,
			Params: params{function("body", "")}, Returns: params{handleResult},
			Run: func(c Call) int { return c.returnHandle(c.Script.StartTask(c.L, c.Function(0))) }},
		{Name: "wait", Doc: "Pauses the task or brain that calls it. A coroutine cannot wait, even inside a task.", Phase: Anytime,
			Params: params{seconds("seconds", "At least one tick passes.").Or(0)},
			Run: func(c Call) int {
				if !c.Script.VM.InTask(c.L) && !c.Script.VM.InCoroutine() {
					c.Fail("only a task or a brain can wait; wrap this code in ember.task(function() ... end)")
				}
				return c.Script.VM.Yield(c.L, c.Value(0))
			}},
		{Name: "time", Doc: "Gives the age of the world.", Phase: Anytime, Returns: params{number("seconds", "")},
			Run: func(c Call) int { return c.returnNumber(c.World.Time()) }},
		{Name: "hour", Doc: "Gives the time of day.", Returns: params{number("hour", "From 0 up to 24.")},
			Run: func(c Call) int { return c.returnNumber(c.World.Hour) }},
		{Name: "set_hour", Doc: "Sets the time of day.", Params: []schema.Param{number("hour", "").Range(0, 24)},
			Run: func(c Call) int {
				c.World.SetHour(c.Number(0))
				return 0
			}},
	},
}
