ember.furniture("box", { slots = 2 })

test("a container, a dialog and death hide a widget, which stays set", function(t)
  local player = t:player()
  t:falsy(player:sees_widget("w"))
  player.entity:set_widget("w", "Hello")
  for _, cover in ipairs({
    { function() player.entity:use(ember.spawn("box", 0, 0, 2)) end, player.close_container },
    { function() player.entity:show_dialog({}) end, player.answer },
    { function() player.entity:kill() end, player.respawn },
  }) do
    ember.wait(0.1)
    t:truthy(player:sees_widget("w"))
    cover[1]()
    ember.wait(0.1)
    t:equal({ player:sees_widget("w"), player:widget("w").text }, { false, "Hello" })
    cover[2](player)
  end
end)

test("a dialog takes 64 buttons", function(t)
  local player, buttons, chosen = t:player(), {}, nil
  for i = 1, 64 do buttons[i] = tostring(i) end
  player.entity:show_dialog({ buttons = buttons }, function(_, button) chosen = button end)
  player:answer("64")
  t:equal(chosen, "64")
end)

test("equip(nil) puts what a player holds in an empty slot, if there is one", function(t)
  local player = t:player().entity
  player:equip("sword")
  player:equip(nil)
  t:equal({ player:count("sword"), player:held() }, { 1 })
  player:equip("sword")
  player:give("stone", 10000)
  player:equip(nil)
  t:equal(player:held(), "base:sword")
end)
