local MATERIALS = {
  stone = {
    color = "#aaa596", variation = 0.11, hardness = 1.2, tools = "#pickaxe",
    break_effect = { emitter = "stone_chips", sound = "break_stone" },
    dig_effect = { emitter = "stone_chips", count = 4, sound = "place" },
  },
  wood = {
    color = "#b38d56", variation = 0.09, hardness = 0.4,
    break_effect = { emitter = "wood_chips", sound = "break_wood" },
    dig_effect = { emitter = "wood_chips", count = 4, sound = "wood_knock" },
  },
}

---Adds to a block's fields how its material looks, sounds and is dug.
---@param material "stone"|"wood"
---@param fields table
---@return table fields
return function(material, fields)
  for name, value in pairs(MATERIALS[material]) do
    if fields[name] == nil then fields[name] = value end
  end
  return fields
end
