local shapes = {}
for ring, color in ipairs({ "red", "gold", "red", "red", "linen", "blue", "blue", "blue", "gold", "red" }) do
  local x, z = 38 - ring * 2.8, 28 - ring * 2.4
  shapes[ring] = { cylinder = { -x, 0, -z, x, 1, z }, fill = color }
end

ember.model("rug", { resolution = 18, palette = require("furniture.palette"), shapes = shapes })

ember.furniture("rug", { model = "rug", size = { 3.9, 0.06, 2.8 }, solid = false })
