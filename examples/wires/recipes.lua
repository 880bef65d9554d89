ember.define("base:recipe", "wire", {
  result = "wire", count = 12, ingredients = { "base:iron_ingot", "base:charcoal" },
})

ember.define("base:recipe", "lever", {
  result = "lever", pattern = { "S", "W", "R" }, key = { S = "base:stick", W = "wire", R = "#stone" },
})

ember.define("base:recipe", "lamp", {
  result = "lamp", pattern = { "G", "W", "I" }, key = { G = "base:glass", W = "wire", I = "base:iron_ingot" },
})

ember.define("base:recipe", "inverter", {
  result = "inverter", pattern = { "WCW", "RRR" }, key = { W = "wire", C = "base:charcoal", R = "#stone" },
})

ember.define("base:recipe", "piston", {
  result = "piston",
  pattern = { "PPP", "RIR", "RWR" },
  key = { P = "#planks", R = "#stone", I = "base:iron_ingot", W = "wire" },
})
