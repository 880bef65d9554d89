-- One handler covers digging, building, chests, explosions, and every mod that asks ember.may_change.
local border = require("border")
local claims = require("claims")

ember.on("may_change", function(who, x, y, z, action)
  for _, claim in ipairs(claims.near(x, z, 0)) do
    local is_stone = claim.at == ember.vector(x, y, z):floor()
    -- A guest who could take the stone could take the land.
    if not claims.admits(claim, who) or is_stone and who ~= claim.owner then
      if who and action ~= "explode" then
        border.refuse(who, claim, y, ("This belongs to %s."):format(claim.owner:name()))
      end
      return false
    end
  end
end)
