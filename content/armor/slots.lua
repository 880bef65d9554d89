-- Where a player wears armour. Each slot takes whatever has its tag, from any mod.
local slots = {}

slots.inventories = {
  head = { equipment = true, order = 1, stack = 1, accepts = "#head_armor" },
  body = { equipment = true, order = 2, stack = 1, accepts = "#body_armor" },
  feet = { equipment = true, order = 3, stack = 1, accepts = "#feet_armor" },
}

ember.sound("armor_on", {
  range = 12, pitch = { 0.9, 1.1 },
  tones = {
    { wave = "noise", from = 900, to = 2200, attack = 0.06, duration = 0.18, volume = 0.3 },
    { wave = "triangle", from = 1500, delay = 0.16, duration = 0.06, volume = 0.2 },
    { from = 160, to = 90, delay = 0.16, duration = 0.1, volume = 0.4 },
  },
})

---An `on_use` that swaps the piece in hand for the one that is worn. Whole stacks move, with all that they carry.
---@param player ember.Entity
---@param id string
function slots.put_on(player, id)
  for name in pairs(slots.inventories) do
    if ember.has_tag(id, name .. "_armor") then
      local worn = player:stack(1, name)
      player:set_stack(1, player:held_stack(), name)
      player:set_held_stack(worn)
      ember.play_sound("armor_on", player:eye())
      return
    end
  end
end

return slots
