ember.sound("hiss", { pitch = { 0.9, 1.2 }, volume = 0.5, tones = {
  { wave = "noise", from = 7000, to = 2500, attack = 0.03, duration = 0.6, volume = 0.5 },
} })

ember.emitter("steam", { extends = "smoke", color = { "#ffffffc0", "#ffffff00" } })

ember.block("lava", {
  color = "#ff6a1a",
  top_color = "#ff8a24",
  variation = 0.25,
  glow = 1,
  light = 13,
  light_color = "#ff7a2e",
  liquid = true,
  flow = 3,
  flow_interval = 1,
  current = 0.5,
  on_meet = function(x, y, z, other)
    if not ember.has_tag(other, "water") then return end
    ember.set_block(x, y, z, ember.block_is(x, y, z, "source") and "dark_stone" or "cobblestone")
    ember.burst("steam", 14, x + 0.5, y + 1, z + 0.5)
    ember.play_sound("hiss", x + 0.5, y + 0.5, z + 0.5)
  end,
})

---@param creature ember.Entity
---@return boolean
local function in_lava(creature)
  return creature:in_water() and ember.get_block(creature:position()) == "base:lava"
end

-- It renews itself for as long as its bearer stays in, and leaves them burning when they get out.
ember.status("scalded", {
  duration = 0.6, interval = 0.25, damage = 6, damage_type = "fire", color = "#ff6a1a",
  attachments = { { emitter = "burning", offset = { 0, 0.8, 0 } } },
  on_pulse = function(target)
    if in_lava(target) then target:add_status("scalded") end
  end,
  on_expire = function(target)
    target:add_status("burning")
  end,
})

ember.on("enter_water", function(creature)
  if in_lava(creature) then creature:add_status("scalded") end
end)
