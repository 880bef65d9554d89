-- The wand, its key and its bar. Anything in hand with the tag "wand" shows the bar.
local mana = require("mana")
local spellbook = require("spellbook")

ember.model("wand", {
  resolution = 24,
  palette = { wood = "#5a3b28", band = "#e0b84c", gem = { color = "#c9a0ff", glow = 0.8 } },
  shapes = {
    { box = { -1, -3, -1, 1, 15, 1 }, fill = "wood" },
    { box = { -1, 2, -1, 1, 3, 1 }, fill = "band" },
    { cylinder = { -2, 13, -2, 2, 15, 2 }, fill = "band" },
    { ball = { -3, 15, -3, 3, 21, 3 }, fill = "gem" },
  },
})

ember.weapon("wand", {
  model = "wand",
  tags = { "wand" },
  primary = { kind = "scripted" },
  on_attack = function(wielder) spellbook.cast(wielder, (spellbook.chosen(wielder))) end,
})

ember.input("next_spell", { key = "m", on_press = spellbook.turn_page })

ember.every(0.1, function()
  for _, player in ipairs(ember.players()) do
    if ember.has_tag(player:held(), "wand") then
      local _, spell = spellbook.chosen(player)
      local bar = mana.of(player) / mana.FULL
      player:set_widget("mana", { text = spell.name, bar = bar, color = spell.color, anchor = "bottom" })
    else
      player:set_widget("mana", nil)
    end
  end
end)
