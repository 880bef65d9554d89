local card = require("quest_card")
local purse = require("coins:purse")
local quests = require("quests")

local T = ember.translate

---@class Ware
---@field id string
---@field price integer

---@type Ware[]
local WARES = {
  { id = "base:bolt", price = 1 },
  { id = "base:charcoal", price = 2 },
  { id = "base:leather", price = 3 },
  { id = "base:iron_ingot", price = 6 },
  { id = "base:healing_potion", price = 8 },
  { id = "merchant:pie", price = 25 },
  { id = "base:crossbow", price = 40 },
  { id = "base:iron_helm", price = 35 },
}

---@param player ember.Entity
---@param ware Ware
---@param quantity integer
local function buy(player, ware, quantity)
  if not purse.charge(player, ware.price * quantity) then return end
  local left = player:give(ware.id, quantity)
  if left > 0 then
    purse.pay(player, ware.price * left)
    player:say(T("You pay only for what you can carry."))
  end
  ember.play_sound("base:pickup", player:position())
end

---@param player ember.Entity
---@param values table<string, any>
---@return ember.Element
local function wares_page(player, values)
  local chosen = WARES[player.data.ware] or WARES[1]
  local shelf = { kind = "list", width = 290, height = 250, gap = 2 }
  for i, ware in ipairs(WARES) do
    local name = ember.translate_name(ware.id)
    shelf[i] = {
      kind = "button", name = ware.id, selected = ware == chosen,
      tooltip = name .. "\n" .. T("You have {count}.", { count = player:count(ware.id) }),
      on_click = function(_, entered) player.data.ware, entered.quantity = i, 1 end,
      { kind = "icon", id = ware.id },
      { kind = "text", text = name, grow = 1 },
      { kind = "text", text = ware.price, color = ware.price <= purse.balance(player) and "#f2c14a" or "#ff8a78" },
      { kind = "icon", id = "coins:coin", width = 18, height = 18 },
    }
  end

  local total = chosen.price * (values.quantity or 1)
  return { kind = "row", title = T("Wares"), gap = 12, align = "stretch",
    shelf,
    { kind = "column", width = 290,
      { kind = "column", panel = true, grow = 1, align = "center",
        { kind = "model", id = chosen.id, width = 110, height = 110 },
        { kind = "text", style = "small", align = "center", text = ember.translate_description(chosen.id) },
      },
      { kind = "slider", name = "quantity", text = T("Quantity"), min = 1, max = 16, step = 1 },
      { kind = "button", name = "buy", enabled = total <= purse.balance(player),
        text = ember.translate_plural("Buy for {count} coin", "Buy for {count} coins", total),
        on_click = function(_, entered) buy(player, chosen, entered.quantity) end },
    },
  }
end

---@param player ember.Entity
---@return ember.Element
local function quests_page(player)
  local page = { kind = "list", title = T("Quests"), width = 592, height = 250, gap = 4 }
  for i, quest in ipairs(quests.ALL) do
    local state = quests.state(player, quest)
    page[i] = card.whole(player, quest, state == "offered" and {
      kind = "button", name = "accept " .. quest.id, text = T("Accept"),
      on_click = function() quests.accept(player, quest) end,
    } or {
      kind = "button", name = "hand in " .. quest.id, text = T("Hand in"), enabled = state == "ready",
      on_click = function() quests.hand_in(player, quest) end,
    })
  end
  return page
end

ember.screen("shop", {
  view = function(player, merchant, values)
    return { kind = "column", title = ember.translate_name(merchant:id()),
      { kind = "tabs", name = "page", wares_page(player, values), quests_page(player) },
      { kind = "row",
        { kind = "space" },
        { kind = "icon", id = "coins:coin", width = 22, height = 22 },
        ember.translate_plural("You have {count} coin.", "You have {count} coins.", purse.balance(player)),
      },
    }
  end,
})
