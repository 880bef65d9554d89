test("a jar lets out a whirlwind, which dies down even after a reload and a reopening", function(t)
  local player = t:player()
  player.entity:equip("jar")
  player:press("secondary")
  t:equal(player.entity:count("jar"), 0)
end, {
  after_reload = function(t)
    ember.wait(7)
  end,
  after_reopen = function(t)
    t:equal(#ember.entities("petals"), 1)
    ember.wait(2)
    t:equal(#ember.entities("petals"), 0)
  end,
})
