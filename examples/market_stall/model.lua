local shapes = {
  { box = { -14, 0, -5, 14, 13, 7 }, fill = "wood" },
  { box = { -14, 4, 6, 14, 5, 7 }, fill = "dark_wood" },
  { box = { -14, 9, 6, 14, 10, 7 }, fill = "dark_wood" },
  { box = { -15, 13, -6, 15, 14, 9 }, fill = "pale_wood" },
  { box = { 13, 0, -7, 15, 37, -5 }, fill = "dark_wood", mirror = true },
  { box = { 13, 0, 6, 15, 33, 8 }, fill = "dark_wood", mirror = true },
  { box = { -11, 14, 0, -2, 16, 7 }, fill = "dark_wood" },
  { box = { -10, 16, 1, -3, 17, 6 }, fill = "red" },
  { box = { -10, 17, 1, -3, 18, 6 }, fill = "red", chance = 0.5 },
}

-- A model is only a list of shapes, so a loop can draw the bottles and the striped awning.
for i, potion in ipairs({ "pink", "blue" }) do
  local x = 5 * i - 3
  shapes[#shapes + 1] = { box = { x, 14, 2, x + 3, 18, 5 }, fill = potion }
  shapes[#shapes + 1] = { box = { x + 1, 18, 3, x + 2, 20, 4 }, fill = "cream" }
end
for stripe = 0, 7 do
  local x, cloth = 4 * stripe - 16, stripe % 2 == 0 and "red" or "cream"
  for step = 0, 4 do
    shapes[#shapes + 1] = { box = { x, 36 - step, 4 * step - 8, x + 4, 38 - step, 4 * step - 4 }, fill = cloth }
  end
  shapes[#shapes + 1] = { box = { x + 1, 30, 11, x + 3, 32, 12 }, fill = cloth }
end

ember.model("market_stall", {
  resolution = 15,
  palette = {
    wood = "#a87848", dark_wood = "#684a2e", pale_wood = "#d2ac74", red = "#d8432f", cream = "#f8efd8",
    pink = { color = "#ff5c9c", glow = 0.5 }, blue = { color = "#4fc3ff", glow = 0.5 },
  },
  shapes = shapes,
})
