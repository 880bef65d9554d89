-- Counting and moving what is in slots.
local stacks = {}

---The kinds of definition that go in a slot.
stacks.KINDS = { "item", "block", "furniture", "weapon" }

---Whether a stack carries nothing of its own, such as a name or an enchantment.
---@param stack ember.ItemStack
---@return boolean
function stacks.is_plain(stack)
  return not (stack.name or stack.description or stack.tint or stack.wear or stack.loaded or stack.others
    or next(stack.data))
end

---Counts plain things. Only those are taken for a player, so that a click never uses up a keepsake.
---@param owner ember.Entity
---@param inventory? string
---@param stock? table<string, integer> Is added to.
---@return table<string, integer> stock By id.
function stacks.stock(owner, inventory, stock)
  stock = stock or {}
  for slot = 1, owner:slots(inventory) do
    local stack = owner:stack(slot, inventory)
    if stack and stacks.is_plain(stack) then stock[stack.item] = (stock[stack.item] or 0) + stack.count end
  end
  return stock
end

---Takes one from a slot that is not empty.
---@param owner ember.Entity
---@param slot integer
---@param inventory? string
function stacks.use_one(owner, slot, inventory)
  local stack = assert(owner:stack(slot, inventory))
  stack.count = stack.count - 1
  owner:set_stack(slot, stack, inventory)
end

---Takes one plain thing that `stock` has counted, sparing the hotbar if it can.
---@param owner ember.Entity
---@param id string
function stacks.take_plain(owner, id)
  for slot = owner:slots(), 1, -1 do
    local stack = owner:stack(slot)
    if stack and stack.item == id and stacks.is_plain(stack) then return stacks.use_one(owner, slot) end
  end
  error("no plain " .. id .. " to take")
end

---Gives things. Any that do not fit fall out.
---@param owner ember.Entity
---@param id string
---@param count integer
---@param inventory? string
function stacks.deliver(owner, id, count, inventory)
  for _ = 1, owner:give(id, count, inventory) do ember.drop({ item = id }, owner:eye()) end
end

return stacks
