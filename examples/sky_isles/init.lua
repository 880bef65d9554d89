require("realm")

ember.block("portal", {
  color = "#7af0ff", glow = 1, light = 12, light_color = "#7af0ff", unbreakable = true,
  on_step = function(x, _, z, creature)
    if not creature:is_player() then return end
    if ember.realm_at(x, z) then
      creature:teleport(ember.spawn_point())
    else
      creature:teleport(ember.realm_point("isles"))
    end
    ember.burst("base:glint", 40, creature:position())
  end,
})

ember.structure("gate", {
  at = { -8, -12 },
  shapes = {
    { box = { -2, -3, -2, 3, 0, 3 }, fill = "base:plaster" },
    { box = { -2, 0, -2, 3, 6, 3 }, fill = "air" },
    { box = { -1, -1, -1, 2, 0, 2 }, fill = "portal" },
    { box = { -2, 0, 0, 3, 5, 1 }, fill = "base:plaster" },
    { box = { -1, 0, 0, 2, 4, 1 }, fill = "air" },
    { box = { 0, 4, 0, 1, 6, 1 }, fill = "skystone" },
  },
})

-- In a realm, `at` is measured from its middle, which is where travellers arrive.
ember.structure("way_back", { extends = "gate", realm = "isles", at = { 0, 8 } })
