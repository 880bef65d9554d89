---@param id string
---@param mark ember.Swatch
---@param picture string[]
local function rune(id, mark, picture)
  ember.model(id, {
    resolution = 30,
    palette = { mark = mark },
    shapes = {
      { box = { -4, 0, -2, 5, 11, 2 }, bevel = 1, fill = "#6c7284" },
      { at = { -2, 2, -2 }, depth = 4, key = { x = "mark" }, front = picture },
    },
  })
end

rune("blank_rune", { color = "#9aa0b0" }, { ".xxx.", "x...x", "x...x", "x...x", "x...x", "x...x", ".xxx." })
rune("fire_rune", { color = "#ff8a24", glow = 1 }, { "..x..", "..xx.", ".xxx.", ".xxxx", "xx.xx", "x...x", ".xxx." })
rune("frost_rune", { color = "#8fd8ff", glow = 1 }, { "..x..", "x.x.x", ".xxx.", "..x..", ".xxx.", "x.x.x", "..x.." })

ember.model("enchanting_table", {
  resolution = 16,
  palette = {
    stone = "#4c4a66", cloth = "#7a3fa8", gold = "#f0bf45", page = "#f5ecd8", glow = { color = "#c9a0ff", glow = 1 },
  },
  shapes = {
    { box = { -7, 0, -7, 7, 2, 7 }, fill = "stone" },
    { box = { -5, 2, -5, 5, 11, 5 }, fill = "stone" },
    { at = { -2, 3, -5 }, depth = 10, key = { x = "glow" }, front = { ".xx.", "x..x", "x..x", ".xx." } },
    { box = { -8, 10, -8, 8, 13, 8 }, fill = "cloth" },
    { box = { -8, 10, -8, 8, 11, 8 }, fill = "gold" },
    { box = { -5, 13, -2, 5, 14, 5 }, fill = "#6e4226" }, -- an open book
    { box = { 1, 14, -1, 5, 15, 4 }, fill = "page", mirror = true },
    { box = { 2, 14, 0, 4, 15, 3 }, fill = "glow", chance = 0.6, mirror = true },
    { box = { 5, 13, -7, 7, 17, -5 }, fill = "page", mirror = true }, -- candles
    { box = { 5, 17, -6, 6, 19, -5 }, fill = "glow", mirror = true },
  },
})
