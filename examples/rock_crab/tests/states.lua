test("it hides, wakes to pinch a player, and goes home when they have gone", function(t)
  local player, crab = t:player().entity, ember.spawn("rock_crab", 0, 0, 7, 180)
  ember.wait(1)
  t:equal(crab:brain_state(), "hide")
  t:equal(crab:damage(8), 2, "the shell is shut")

  player:teleport(0, 0, 4)
  t:wait_until(function() return player:health() < 100 end)
  t:equal(crab:damage(8), 8, "the shell is open")

  player:teleport(0, 0, -60)
  t:wait_until(function() return crab:brain_state() == "hide" end, 20)
  t:near(select(3, crab:position()), 7, 1)
end)
