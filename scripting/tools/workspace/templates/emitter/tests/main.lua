-- `emberbox test` runs each of these in a fresh, flat world.

test("the command lights a fire that can be stirred", function(t)
  local player = t:player()
  player:chat("/NAME:get")
  local urns = ember.entities("fire-urn")
  t:equal(#urns, 1)
  player.entity:use(urns[1]) -- an error in its on_use would fail the test
end)

test("the urn burns with the emitter", function(t)
  local urn = assert(ember.definition("fire-urn"))
  t:equal(urn.attachments[1].emitter, "NAME")
end)
