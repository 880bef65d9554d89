local REACH = 6

ember.model("bucket", {
  resolution = 26,
  palette = { tin = "#aab3c0", rim = "#d5dce6", load = "#5d6573" },
  shapes = {
    { cylinder = { -4, 0, -4, 4, 4, 4 }, fill = "tin" },
    { cylinder = { -5, 4, -5, 5, 9, 5 }, fill = "tin" },
    { cylinder = { -5, 8, -5, 5, 9, 5 }, fill = "rim" },
    { cylinder = { -4, 7, -4, 4, 9, 4 }, fill = "load" },
    { box = { -5, 9, -1, -4, 13, 0 }, fill = "rim" },
    { box = { 4, 9, -1, 5, 13, 0 }, fill = "rim" },
    { box = { -4, 13, -1, 4, 14, 0 }, fill = "rim" },
  },
})
ember.model("water_bucket", { extends = "bucket", palette = { load = "#2b93cf" } })
ember.model("lava_bucket", { extends = "bucket", palette = { load = { color = "#ff7a1e", glow = 1 } } })

local FULL = { ["base:water"] = "base:water_bucket", ["base:lava"] = "base:lava_bucket" }

---@param player ember.Entity
---@param from string
---@param to string
---@param at ember.Vector
local function exchange(player, from, to, at)
  player:take(from, 1)
  player:give(to)
  ember.play_sound("water_splash", at)
end

ember.item("bucket", {
  description = "Takes up water or lava from where it springs.",
  model = "bucket",
  stack = 1,
  on_use = function(player)
    local hit = ember.raycast(ember.vector(player:eye()), ember.vector(player:aim()), REACH, player, { liquids = true })
    if not hit or not FULL[hit.block] then return end
    local at = ember.vector(hit.block_x, hit.block_y, hit.block_z)
    if not ember.block_is(at, "source") or not ember.may_change(player, at, "break") then return end
    ember.set_block(at, "air")
    exchange(player, "base:bucket", FULL[hit.block], at)
  end,
})

---@param liquid string
local function full_bucket(liquid)
  local id = FULL[liquid]
  ember.item(id, {
    description = "Pours out a spring.",
    model = id,
    stack = 1,
    on_use = function(player)
      local hit = ember.raycast(ember.vector(player:eye()), ember.vector(player:aim()), REACH, player)
      if not hit or not hit.block then return end
      local at = ember.vector(hit.block_x + hit.normal_x, hit.block_y + hit.normal_y, hit.block_z + hit.normal_z)
      local gives_way = ember.block_is(at, "replaceable") or ember.block_is(at, "liquid")
      if not gives_way or not ember.may_change(player, at, "place") then return end
      ember.set_block(at, liquid)
      exchange(player, id, "base:bucket", at)
    end,
  })
end

full_bucket("base:water")
full_bucket("base:lava")
