-- `emberbox test` runs each of these in a fresh, flat world.

ember.creature("test-dummy", { health = 100 })

test("a player can place it", function(t)
  local player = t:player()
  player:chat("/NAME:get")
  player:face(0, 0, 3)
  player:press("secondary")
  t:equal(#ember.entities("NAME"), 1)
end)

test("it heals only those who are near", function(t)
  ember.spawn("NAME", 0, 0, 0)
  local near, far = ember.spawn("test-dummy", 2, 0, 0), ember.spawn("test-dummy", 20, 0, 0)
  near:damage(50)
  far:damage(50)
  ember.wait(2)
  t:above(near:health(), 50)
  t:equal(far:health(), 50)
end)
