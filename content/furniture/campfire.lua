local shapes = {
  { cylinder = { -11, 0, -11, 11, 1, 11 }, fill = "#3d3532" },
  { cylinder = { -7, 0, -7, 7, 2, 7 }, fill = "coal", chance = 0.6 },
}
for i = 1, 11 do
  local x, z = 12 * math.cos(i * 2 * math.pi / 11), 12 * math.sin(i * 2 * math.pi / 11)
  local rock = i % 2 == 0 and "stone" or "flint"
  shapes[#shapes + 1] = { ball = { x - 3, 0, z - 3, x + 3, 3 + i % 3, z + 3 }, fill = rock }
end
for i = 1, 5 do
  local dx, dz = math.cos(i * 2 * math.pi / 5), math.sin(i * 2 * math.pi / 5)
  shapes[#shapes + 1] = { line = { 8 * dx, 2, 8 * dz, 2 * dx, 8, 2 * dz }, thickness = 3, fill = "log" }
end
shapes[#shapes + 1] = { ball = { -5, 0, -5, 5, 12, 5 }, fill = "coal", paint = true, chance = 0.5 }

ember.model("campfire", {
  resolution = 16,
  palette = { stone = "#9a9ca3", flint = "#73767f", log = "#5d3a20", coal = { color = "#ff7a26", glow = 1 } },
  shapes = shapes,
})

ember.emitter("campfire_flames", {
  extends = "fire", rate = 100, lifetime = 0.95, radius = 0.36, size = { 0.2, 0.36, 0.27, 0.14, 0.02 },
})

ember.emitter("campfire_smoke", { extends = "smoke", rate = 5, color = { "#b0aaa440", "#dcdcde48", "#f0f0f400" } })

ember.furniture("campfire", {
  description = "Warm beside it, and too warm in it.",
  model = "campfire",
  size = { 1.2, 0.7, 1.2 },
  solid = false,
  attachments = {
    { emitter = "campfire_flames", sound = "crackle", offset = { 0, 0.4, 0 } },
    { emitter = "embers", light = "firelight", offset = { 0, 0.9, 0 } },
    { emitter = "campfire_smoke", offset = { 0, 1.6, 0 } },
  },
  on_touch = function(_, other) other:add_status("burning", 3) end,
})
