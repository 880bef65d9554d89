-- A sign keeps its words in `data.lines`.
local T = ember.translate
local LINES, LETTERS = 4, 20

ember.model("sign", {
  resolution = 16,
  palette = require("furniture.palette"),
  shapes = {
    { box = { 8, 0, -2, 10, 26, 0 }, fill = "dark_wood", mirror = true },
    { box = { -13, 10, -1, 13, 25, 1 }, fill = "wood" },
    { box = { -12, 11, 0, 12, 24, 1 }, fill = "#54361f" },
  },
})

---@param sign ember.Entity
---@param player ember.Entity
local function edit(sign, player)
  player:show_screen("sign", sign)
end

ember.furniture("sign", {
  description = "Write on it.",
  model = "sign",
  size = { 1.6, 1.6, 0.25 },
  prompt = "Write",
  on_place_furniture = edit,
  on_use = edit,
})

ember.screen("sign", {
  view = function(player, sign)
    ---@param _ ember.Entity
    ---@param values table<string, string>
    local function save(_, values)
      local lines = {}
      for i = 1, LINES do lines[i] = values["line" .. i] end
      while lines[#lines] == "" do lines[#lines] = nil end
      sign.data.lines = lines
      ember.refresh_screen("sign_face", sign)
      player:close_screen()
    end

    local form = { kind = "column", width = 280 }
    for i = 1, LINES do
      form[i] = {
        kind = "field", name = "line" .. i, text = T("Line {number}", { number = i }), max_length = LETTERS,
        value = sign.data.lines and sign.data.lines[i] or "", focused = i == 1, on_submit = save,
      }
    end
    form[LINES + 1] = { kind = "button", text = T("Done"), on_click = save }
    return form
  end,
})

ember.screen("sign_face", {
  place = "world", subjects = "sign", bare = true, offset = { 0, 1.1, 0.075 }, yaw = 0, scale = 0.8,
  view = function(_, sign)
    local face = { kind = "column", width = 184, gap = 0 }
    for i, line in ipairs(sign.data.lines or {}) do
      face[i] = { kind = "text", text = line, color = "#fff1d0", align = "center" }
    end
    return face[1] and face
  end,
})
