local shapes = {}
for ring, color in ipairs({ "red", "gold", "red", "red", "linen", "blue", "blue", "blue", "gold", "red" }) do
  local x, z = 25 - ring * 1.7, 19 - ring * 1.6
  shapes[ring] = { cylinder = { -x, 0, -z, x, 1, z }, fill = color }
end

ember.model("rug", { resolution = 18, palette = require("furniture.palette"), shapes = shapes })

ember.furniture("rug", { model = "rug", size = { 2.6, 0.06, 1.9 }, solid = false })
