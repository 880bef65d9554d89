local T = ember.translate
local COVERS = { "red", "blue", "#4f8f4a", "gold", "#7a4f9a", "linen", "#c8703a" }
local TIPS = {
  T("Roll through a blow and it cannot touch you."),
  T("The headless knight lifts his sword before he swings it."),
  T("Rest in a bed, and there you shall wake."),
  T("Water puts out a burning coat."),
}

local shapes = {
  { box = { -12, 0, -4, 12, 35, 4 }, fill = "dark_wood" },
  { box = { -13, 34, -4, 13, 36, 5 }, fill = "wood" },
}
for shelf = 0, 3 do
  local y = 2 + shelf * 8
  shapes[#shapes + 1] = { box = { -11, y, -3, 11, y + 7, 4 }, carve = true }
  shapes[#shapes + 1] = { box = { -11, y - 1, -3, 11, y, 4 }, fill = "wood" }
  for book = 0, 10 do
    -- Remainders scatter the colours, heights and gaps, and do so the same way at every load.
    local n, x = book * book + book * 2 + shelf * 5, book * 2 - 11
    if n % 9 ~= 4 then
      local cover = COVERS[(book * 3 + shelf * 2) % #COVERS + 1]
      shapes[#shapes + 1] = { box = { x, y, -3, x + 2, y + 4 + n % 3, 2 + n % 2 }, fill = cover }
    end
  end
end

ember.model("bookshelf", { resolution = 16, palette = require("furniture.palette"), shapes = shapes })

ember.furniture("bookshelf", {
  model = "bookshelf",
  size = { 1.5, 2.25, 0.5 },
  prompt = "Read",
  on_use = function(self, reader)
    self.data.page = (self.data.page or 0) % #TIPS + 1
    reader:say(TIPS[self.data.page])
  end,
})
