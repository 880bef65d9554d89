test("he poisons a player who keeps their distance", function(t)
  local player = t:player().entity
  ember.spawn("toadstool_king", 0, 0, 12, 180)
  t:wait_until(function() return player:status("poisoned") end)
end)

test("at half health he raises one brood, which shields him until it dies", function(t)
  ember.spawn("toadstool_king", 0, 0, 0):damage(160)
  t:wait_until(function() return #ember.entities("sporeling") == 3 end)
end, {
  after_reload = function(t)
    local king = ember.entities("toadstool_king")[1]
    t:equal(king:damage(50), 0)
    for _, sporeling in ipairs(ember.entities("sporeling")) do sporeling:kill() end
    ember.wait(4)
    t:equal(king:damage(1000), 140)
    t:above(#ember.entities("coins:coin"), 0)
  end,
})
