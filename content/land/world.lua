-- The player starts at the origin, on the ground at y = 0, looking along +Z. Sites make the valley around that point
-- the same on every seed. They apply in order, so the broad ones come first.
local SITES = {
  lowlands = { z = 40, radius = 0, blend = 520, height = 4 },
  valley = { z = 40, radius = 0, blend = 200, height = 2 },
  -- A mountain is a broad site with a narrow one on top, which gives it a point.
  right_mountain = { x = -150, z = 340, radius = 0, blend = 230, height = 78 },
  left_mountain = { x = 260, z = 290, radius = 0, blend = 250, height = 92 },
  high_mountain = { x = 100, z = 380, radius = 0, blend = 290, height = 112 },
  right_peak = { x = -150, z = 330, radius = 0, blend = 56, height = 106 },
  left_peak = { x = 250, z = 280, radius = 0, blend = 64, height = 124 },
  high_peak = { x = 100, z = 365, radius = 0, blend = 76, height = 152 },
  cottage_hill = { x = -62, z = 52, radius = 1, blend = 45, height = 11 },
  meadow = { x = -6, z = 14, radius = 27, blend = 26, height = 0 },
  ruin = { x = 0, z = 60, radius = 26, blend = 24, height = 0 },
  far_shore = { x = 44, z = 40, radius = 16, blend = 26, height = -1 },
  beach = { x = 23, z = 21, radius = 15, blend = 3, height = -1 },
  bay = { x = 42, z = 36, radius = 9, blend = 11, height = -8 },
  lake = { x = 24, z = 22, radius = 7, blend = 9, height = -7 },
  clearing = { radius = 11, blend = 1, height = 0 },
}

ember.world("world", {
  player = "player",
  start_items = {
    "sword",
    { item = "planks", count = 99 },
    { item = "cobblestone", count = 99 },
    { item = "glass", count = 32 },
    { item = "potion", count = 3 },
    { item = "torch", count = 16 },
    { item = "chair", count = 4 },
    { item = "campfire", count = 2 },
    { item = "grinder", count = 2 },
  },
  terrain = {
    height = 5, hill_height = 15, hill_size = 130,
    mountain_height = 95, mountain_size = 520,
    sea_level = -1, snow_line = 48,
    surface = "grass", soil = "dirt", rock = "stone", shore = "sand", snow = "snow", water = "water",
    sites = SITES,
    plants = {
      poppies = { block = "poppy", on = "grass", density = 0.05, patch = 13 },
      daisies = { block = "daisy", on = "grass", density = 0.05, patch = 17 },
      buttercups = { block = "buttercup", on = "grass", density = 0.04, patch = 21 },
      lavender = { block = "lavender", on = "grass", density = 0.04, patch = 11 },
      mushrooms = { block = "mushroom", on = "grass", density = 0.006, patch = 30 },
      tufts = { block = "tuft", on = "grass", density = 0.34 },
      reeds = { block = "reeds", on = "sand", density = 0.16, patch = 7 },
    },
  },
  sky = {
    start_hour = 9, clouds = 0.34, fog = 0.2,
    day = { zenith = "#2f7be0", horizon = "#b9e0f7", sun = "#fff0d2", ambient = "#bccbe4" },
  },
  splash_effect = { emitter = "splash", sound = "water_splash" },
  pickup_effect = { emitter = "glint", sound = "pickup" },
  place_effect = { emitter = "dust_puff", sound = "place" },
})
