-- A bluebird, which only flits about and sings.

local feathers = { b = "blue", l = "blue_light", d = "navy", w = "white" }

ember.model("bird", {
  resolution = 28,
  palette = {
    blue = "#3f86e8", blue_light = "#7dbcff", navy = "#27438f", breast = "#ff9440", white = "#fff6e6",
    beak = "#ffcf4a", eye = "#1c1b26",
  },
  parts = {
    body = {
      pivot = { 0, 4, 0 },
      shapes = {
        { box = { -3, 1, -5, 3, 7, 4 }, bevel = 1, fill = "blue" },
        { box = { -3, 1, -5, 3, 3, 4 }, fill = "white", paint = true },
        { box = { -3, 2, 1, 3, 6, 4 }, fill = "breast", paint = true },
        { box = { 1, 0, -2, 2, 1, 1 }, fill = "beak", mirror = true },
      },
    },
    head = {
      pivot = { 0, 6, 3 },
      shapes = {
        { box = { -3, 5, 2, 3, 11, 8 }, bevel = 1, fill = "blue" },
        { box = { -3, 5, 4, 3, 8, 8 }, fill = "white", paint = true },
        { box = { 2, 8, 6, 3, 9, 8 }, fill = "eye", mirror = true },
        { box = { -1, 7, 8, 1, 8, 10 }, fill = "beak" },
        { at = { -1, 11, 2 }, depth = 2, key = feathers, side = { "ll..", ".lll" } },
      },
    },
    tail = {
      pivot = { 0, 5, -4 },
      shapes = {
        {
          at = { -3, 5, -11 }, key = feathers,
          layers = { { "d....d", "dd..dd", "dbbbbd", ".bbbb.", ".bllb.", "..ll..", "..bb.." } },
        },
      },
    },
    wing_left = {
      pivot = { 3, 5.5, 0 },
      shapes = {
        { at = { 3, 5, -3 }, key = feathers, layers = { { ".d.d", "dddd", "wwww", "bbbb", "bbbb", "llll" } } },
      },
    },
    wing_tip_left = {
      pivot = { 7, 5.5, 0 },
      shapes = {
        {
          at = { 7, 5, -3 }, key = feathers,
          layers = { { ".d.d..", "dddd.d", "wwdddd", "bbwwdd", "bbbbb.", "lll..." } },
        },
      },
    },
    wing_right = { mirror_of = "wing_left" },
    wing_tip_right = { mirror_of = "wing_tip_left" },
  },
})

ember.sound("bird_song", {
  pitch = { 0.9, 1.2 }, range = 28,
  tones = {
    { from = 2600, to = 3500, duration = 0.07, volume = 0.15 },
    { from = 2700, to = 3700, delay = 0.11, duration = 0.07, volume = 0.15 },
    { from = 3600, to = 2400, delay = 0.25, duration = 0.16, volume = 0.15 },
  },
})

ember.loot("bird", { drops = { { item = "apple", chance = 0.5 } } })

ember.creature("bird", {
  description = "Sings over the meadows.",
  model = "bird",
  rig = "flyer",
  ragdoll = true,
  size = { 0.4, 0.4, 0.4 },
  mass = 1,
  health = 5,
  flying = true,
  speed = 3.5,
  acceleration = 14,
  loot = "bird",
  brain = "timid",
  death_effect = { emitter = "puff", count = 8, sound = "bird_song" },
  tick_interval = 3,
  on_tick = function(self)
    if math.random() < 0.25 then ember.play_sound("bird_song", self:position()) end
  end,
})

ember.spawner("birds", { creature = "bird", on = "grass", hours = { 5, 18 }, limit = 3, distance = { 18, 40 } })
