local loads = 0
ember.on("start", function() loads = loads + 1 end)
ember.on("reload", function() ember.state.starts_seen = loads end)

ember.item("pebble", {})
ember.furniture("box", { slots = 2 })
ember.weapon("bow", { primary = { kind = "charged", damage = 10, charge = 1, charge_scale = 2 } })

ember.input("wave", {
  key = "h",
  on_press = function(player) player:set_widget("hand", { text = "up", bar = 0.5 }) end,
  on_release = function(player) player:set_widget("hand", nil) end,
})

ember.command("ask", {
  on_run = function(player)
    local question = { text = "Well?", buttons = { "Yes", "No" } }
    player:show_dialog(question, function(_, button) player:say(button or "nothing") end)
  end,
})
