-- Every note is printed, and counted both in ember.state and in an entity's data. The three must agree in the end.
local ledger = {}

---@param entity ember.Entity One that is never removed.
---@param what string
function ledger.note(entity, what)
  ember.state.notes = (ember.state.notes or 0) + 1
  entity.data.notes = (entity.data.notes or 0) + 1
  ember.state.noted = ember.state.noted or {}
  ember.state.noted[entity:name()] = entity
  print(entity:name() .. ": " .. what)
end

---@return integer in_state
---@return integer in_entities
function ledger.totals()
  local sum = 0
  for _, entity in pairs(ember.state.noted) do
    sum = sum + entity.data.notes
  end
  return ember.state.notes, sum
end

return ledger
