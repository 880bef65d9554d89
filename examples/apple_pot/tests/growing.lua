test("three apples ripen, and are still there to pick after a reload", function(t)
  local pot = ember.spawn("apple_pot", 0, 0, 2)
  t:equal(pot.data.apples, 0)
  ember.wait(45)
end, {
  after_reload = function(t)
    local player, pot = t:player(), ember.entities("apple_pot")[1]
    player:face(0, 1, 2)
    player:press("use")
    t:equal(player.entity:count("base:apple"), 3)
    t:equal(pot.data.apples, 0)
    t:equal(ember.state.harvest, 3)
  end,
})
