local cap = {
  { ball = { -15, 17, -15, 15, 35, 15 }, fill = "cap" },
  { box = { -15, 17, -15, 15, 25, 15 }, carve = true },
  { cylinder = { -13, 24, -13, 13, 25, 13 }, fill = "gills" },
}
for i = 1, 14 do
  local angle, radius, y = i * 2.4, i % 2 == 0 and 14 or 9, i % 2 == 0 and 28 or 33
  local x, z = radius * math.sin(angle), radius * math.cos(angle)
  cap[#cap + 1] = { ball = { x - 2.5, y - 2.5, z - 2.5, x + 2.5, y + 2.5, z + 2.5 }, fill = "spot", paint = true }
end

-- The parts are named after the bones of base:biped, so it walks and fights with no animation of its own.
ember.model("toadstool", {
  resolution = 12,
  palette = {
    cap = "#d0402f", spot = { color = "#fff4d0", glow = 0.3 }, gills = "#d8b890", stalk = "#f0e4c8", root = "#8a6a48",
    moss = "#5f9a3c", dark = "#3a2430", eye = { color = "#c8ff4a", glow = 1 }, gold = "#f2c14a",
  },
  parts = {
    hips = { pivot = { 0, 7, 0 }, shapes = { { cylinder = { -8, 5, -7, 8, 8, 7 }, fill = "moss" } } },
    torso = { pivot = { 0, 8, 0 }, shapes = {
      { box = { -7, 7, -6, 7, 25, 6 }, bevel = 2, fill = "stalk" },
      { at = { -5, 10, 5 }, key = { d = "dark", e = "eye", s = "spot" }, front = {
        "dd......dd",
        "dddd..dddd",
        "deed..deed",
        ".ddd..ddd.",
        "..........",
        "..dddddd..",
        ".ddsddsdd.",
        ".dd....dd.",
        "..........",
      } },
    } },
    head = { pivot = { 0, 24, 0 }, shapes = cap },
    arm_left = { pivot = { 8, 18, 0 }, shapes = {
      { line = { 7, 18, 0, 11, 12, 0 }, thickness = 4, fill = "stalk" },
      { box = { 8, 6, -3, 15, 13, 4 }, bevel = 2, fill = "root" },
    } },
    leg_left = { pivot = { 4, 7, 0 }, shapes = {
      { box = { 2, 2, -2, 6, 7, 2 }, fill = "stalk" },
      { box = { 1, 0, -3, 7, 3, 5 }, bevel = 1, fill = "root" },
    } },
    arm_right = { mirror_of = "arm_left" },
    leg_right = { mirror_of = "leg_left" },
  },
})

-- The rig has no bone called `crown`, so the part names the one that it follows.
ember.model("king", {
  extends = "toadstool",
  palette = { cap = "#8a3cc8" },
  parts = {
    crown = { parent = "head", shapes = {
      { cylinder = { -5, 34, -5, 5, 37, 5 }, fill = "gold" },
      { cylinder = { -4, 35, -4, 4, 37, 4 }, carve = true },
      { box = { 4, 37, -1, 5, 41, 1 }, fill = "gold", mirror = true },
      { box = { -1, 37, -5, 1, 41, -4 }, fill = "gold" },
      { box = { -1, 37, 4, 1, 41, 5 }, fill = "gold" },
      { box = { -1, 35, 5, 1, 37, 6 }, fill = "eye" },
    } },
  },
})
