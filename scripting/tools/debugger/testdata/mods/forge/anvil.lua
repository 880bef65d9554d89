local anvil = {}

function anvil.strike(heat, ...)
  local blows = heat / 10 -- inside
  return blows
end

function anvil.crack(smith)
  local tool = smith.data.tool
  print(tool.name) -- failing
end

return anvil
