-- A weapon points up from its grip, which is at the origin, and its edge faces +Z.
ember.model("blade", {
  resolution = 20, -- voxels a metre
  palette = {
    ice = { color = "#6cc4f5", glow = 0.25 },
    edge = { color = "#e4f8ff", glow = 0.5 },
    core = { color = "#2f6fe0", glow = 0.6 },
    gold = "#e0b040",
    leather = "#4a3040",
  },
  shapes = {
    {
      at = { 0, -4, -4 },
      key = { i = "ice", e = "edge", c = "core", g = "gold", l = "leather" },
      side = {
        "....e....",
        "....e....",
        "...eie...",
        "...eie...",
        "..eiiie..",
        "..eicie..",
        "..eicie..",
        ".eiicie..",
        "..eicie..",
        "..eiciie.",
        "..eicie..",
        "..eicie..",
        "..eicie..",
        "..eicie..",
        "...ici...",
        "...ici...",
        "g.eicie.g",
        "gg.ici.gg",
        ".gggcggg.",
        "...ggg...",
        "....l....",
        "....l....",
        "....l....",
        "....l....",
        "...gcg...",
        "....g....",
      },
    },
    { box = { -1, 3, 0, 2, 4, 1 }, fill = "core" }, -- the gem stands out on both sides
  },
})
