ember.model("brazier", {
  resolution = 16,
  palette = { stone = "#5a5d6c", iron = "#33353f", ghost = { color = "#6ff5d8", glow = 1 } },
  shapes = {
    { box = { -7, 0, -7, 7, 3, 7 }, fill = "stone" },
    { box = { -4, 3, -4, 4, 15, 4 }, fill = "stone" },
    { box = { -1, 6, -4, 1, 12, 4 }, fill = "ghost" },
    { box = { -4, 6, -1, 4, 12, 1 }, fill = "ghost" },
    { cylinder = { -6, 15, -6, 6, 17, 6 }, fill = "iron" },
    { cylinder = { -9, 17, -9, 9, 21, 9 }, fill = "iron" },
    { cylinder = { -7, 20, -7, 7, 21, 7 }, fill = "ghost" },
    { box = { 5, 21, 5, 7, 25, 7 }, fill = "iron", mirror = true },
    { box = { 5, 21, -7, 7, 25, -5 }, fill = "iron", mirror = true },
  },
})

ember.emitter("brazier_flames", {
  extends = "campfire_flames", rate = 55, radius = 0.3,
  color = { "#8af5d0", "#35d9ae", "#1aa9ab", "#2070b8", "#3a3ea090" },
})

ember.light("brazier_light", { color = "#55f0d5", range = 10, intensity = 1, flicker = 0.25 })

ember.furniture("brazier", {
  name = "Ghostly Brazier",
  description = "Its flame is cold.",
  model = "brazier",
  size = { 1, 1.35, 1 },
  attachments = {
    { emitter = "brazier_flames", offset = { 0, 1.5, 0 } },
    { light = "brazier_light", offset = { 0, 2.1, 0 } },
  },
})
