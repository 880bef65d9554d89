local flora = require("land.flora")
local plant, stalks = flora.plant, flora.stalks

---Defines a clump of three flowers.
---@param id string
---@param petal string
---@param heart string
local function flower(id, petal, heart)
  plant(id, stalks({ { -4, -2, 6 }, { 3, -3, 4 }, { 0, 3, 8 } }, "#4c9a36", function(x, y, z)
    local key = { p = petal, h = heart }
    return { layers = { { ".p.", "ppp", ".p." }, { "p.p", ".h.", "p.p" } }, at = { x - 1, y, z - 1 }, key = key }
  end))
end

local BLADES = { { -3, -1, 3 }, { -1, 2, 5 }, { 0, -2, 6 }, { 2, 1, 4 }, { 3, -3, 2 } }

plant("tuft", stalks(BLADES, "#68b03c", function(x, y, z)
  local lean = x < 0 and -1 or 1
  return { box = { x + lean, y - 1, z, x + lean + 1, y + 1, z + 1 }, fill = "#8fcc4e" }
end))

flower("poppy", "#e8402e", "#4a2420")
flower("daisy", "#ffffff", "#ffcf38")
flower("buttercup", "#ffd83a", "#f09a22")

plant("lavender", stalks({ { -3, -2, 5 }, { 2, -3, 7 }, { -1, 2, 8 }, { 3, 2, 4 } }, "#5b9a56", function(x, y, z)
  return { box = { x, y - 1, z, x + 2, y + 2, z + 2 }, fill = "#8b6fe0" },
    { box = { x, y + 2, z, x + 1, y + 4, z + 1 }, fill = "#b49cf5" }
end))

plant("reeds", stalks({ { -4, -2, 14 }, { 2, -4, 19 }, { -1, 3, 22 }, { 4, 2, 11 } }, "#7aa845", function(x, y, z)
  return { box = { x, y - 5, z, x + 2, y - 1, z + 2 }, fill = "#6e4526" },
    { line = { x, 0, z, x * 1.8, y * 0.6, z * 1.8 }, fill = "#5f9a3c" }
end))

plant("mushroom", {
  { ball = { -4, 1, -4, 4, 7, 4 }, fill = "#d63c2e" },
  { box = { -4, 1, -4, 4, 4, 4 }, carve = true },
  { box = { -4, 4, -4, 4, 7, 4 }, fill = "#fff6e4", paint = true, chance = 0.18 },
  { box = { -1, 0, -1, 1, 4, 1 }, fill = "#f0e6cf" },
  { box = { 4, 0, 3, 5, 2, 4 }, fill = "#f0e6cf" },
  { box = { 3, 2, 2, 6, 3, 5 }, fill = "#e2603a" },
})
