-- The player's figure, older and in other clothes.
ember.model("merchant", {
  extends = "base:player",
  palette = {
    hair = "#c9c6c4", hair_light = "#eeeae6", hair_dark = "#98938f", iris = "#4f7a3a",
    tunic = "#6b3f8f", tunic_light = "#8a5cb0", tunic_dark = "#4f2d6c",
    scarf = "#e0a63e", scarf_light = "#f2c14a", scarf_dark = "#b57f28",
  },
})

ember.creature("merchant", {
  model = "merchant",
  rig = "base:biped",
  mass = 1e6, -- or customers would push her away
  prompt = "Trade",
  on_damage = function() return false end,
  on_use = function(self, player)
    self:face(player:eye())
    player:show_screen("shop", self)
  end,
})

ember.structure("pitch", {
  at = { 4, 4 },
  spawns = { { id = "merchant", yaw = -135 }, { id = "base:barrel", at = { 1.1, 0, -0.2 } } },
})
