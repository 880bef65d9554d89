-- The player starts at the origin, on the ground at y = 0, looking along +Z. Sites make the valley around that point
-- the same on every seed. They apply in order, so the broad ones come first.
local SITES = {
  lowlands = { at = { 0, 40 }, radius = 0, blend = 520, height = 4 },
  valley = { at = { 0, 40 }, radius = 0, blend = 200, height = 2 },
  -- A mountain is a broad site with a narrow one on top, which gives it a point.
  right_mountain = { at = { -150, 340 }, radius = 0, blend = 230, height = 78 },
  left_mountain = { at = { 260, 290 }, radius = 0, blend = 250, height = 92 },
  high_mountain = { at = { 100, 380 }, radius = 0, blend = 290, height = 112 },
  right_peak = { at = { -150, 330 }, radius = 0, blend = 56, height = 106 },
  left_peak = { at = { 250, 280 }, radius = 0, blend = 64, height = 124 },
  high_peak = { at = { 100, 365 }, radius = 0, blend = 76, height = 152 },
  cottage_hill = { at = { -62, 52 }, radius = 1, blend = 45, height = 11 },
  meadow = { at = { -6, 14 }, radius = 27, blend = 26, height = 0 },
  ruin = { at = { 0, 60 }, radius = 26, blend = 24, height = 0 },
  far_shore = { at = { 44, 40 }, radius = 16, blend = 26, height = -1 },
  beach = { at = { 23, 21 }, radius = 15, blend = 3, height = -1 },
  bay = { at = { 42, 36 }, radius = 9, blend = 11, height = -8 },
  lake = { at = { 24, 22 }, radius = 7, blend = 9, height = -7 },
  clearing = { radius = 11, blend = 1, height = 0 },
}

ember.noise("heat", { size = 620, octaves = 4, roughness = 0.36 })
ember.noise("humidity", { extends = "heat", size = 540 })

-- 1 in the valley and on the mountains behind it, and 0 out in the wilds.
local x, z = ember.expression("x"), ember.expression("z")
local from_valley = (x ^ 2 + (z - 40) ^ 2):sqrt()
local from_mountains = (((x - 60) / 2) ^ 2 + (z - 290) ^ 2):sqrt()
ember.noise("home", { value = from_valley:min(from_mountains + 20):smoothstep(260, 130) })

ember.world("world", {
  player = "player",
  start_items = {
    "sword",
    { item = "planks", count = 99 },
    { item = "cobblestone", count = 99 },
    { item = "glass", count = 32 },
    { item = "healing_potion", count = 3 },
    { item = "torch", count = 16 },
    { item = "chair", count = 4 },
    { item = "campfire", count = 2 },
    { item = "grinder", count = 2 },
  },
  land_edition = 2,
  terrain = {
    height = 5, hill_height = 15, hill_size = 130,
    mountain_height = 95, mountain_size = 520,
    sea_level = -1, snow_line = 48,
    surface = "grass", soil = "dirt", rock = "stone", shore = "sand", snow = "snow", water = "water",
    heat = "heat", humidity = "humidity",
    sites = SITES,
    plants = {
      poppies = { block = "poppy", on = "grass", density = 0.05, patch_size = 13 },
      daisies = { block = "daisy", on = "grass", density = 0.05, patch_size = 17 },
      buttercups = { block = "buttercup", on = "grass", density = 0.04, patch_size = 21 },
      lavender = { block = "lavender", on = "grass", density = 0.04, patch_size = 11 },
      mushrooms = { block = "mushroom", on = "grass", density = 0.006, patch_size = 30 },
      tufts = { block = "tuft", on = "grass", density = 0.34 },
      reeds = { block = "reeds", on = "sand", density = 0.16, patch_size = 7 },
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
