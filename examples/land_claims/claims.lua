-- Where the claims are. They are filed by area, since one explosion asks about thousands of blocks.
local claims = {}

---@class land_claims.Claim
---@field at ember.Vector Its stone.
---@field owner ember.Entity

claims.RADIUS = 8 -- blocks to each side of the stone
local AREA = 64 -- blocks a side

ember.state.areas = ember.state.areas or {}

---@param x number
---@param z number
---@return ember.Vector
local function area_of(x, z)
  return ember.vector(math.floor(x / AREA), 0, math.floor(z / AREA))
end

---Lists the claims that hold a place, or come within a margin of it.
---@param x number
---@param z number
---@param margin number
---@return land_claims.Claim[]
function claims.near(x, z, margin)
  x, z = math.floor(x), math.floor(z)
  local found, reach = {}, claims.RADIUS + margin
  local first, last = area_of(x - reach, z - reach), area_of(x + reach, z + reach)
  for area_x = first.x, last.x do
    for area_z = first.z, last.z do
      for at, claim in pairs(ember.state.areas[ember.vector(area_x, 0, area_z)] or {}) do
        if math.abs(at.x - x) <= reach and math.abs(at.z - z) <= reach then found[#found + 1] = claim end
      end
    end
  end
  return found
end

---Finds someone else's claim that a stone at a place would overlap.
---@param at ember.Vector
---@param owner ember.Entity
---@return land_claims.Claim?
function claims.rival(at, owner)
  for _, claim in ipairs(claims.near(at.x, at.z, claims.RADIUS)) do
    if claim.owner ~= owner then return claim end
  end
end

---@param at ember.Vector
---@param owner? ember.Entity nil ends the claim.
function claims.set(at, owner)
  local key = area_of(at.x, at.z)
  local area = ember.state.areas[key] or {}
  area[at] = owner and { at = at, owner = owner }
  ember.state.areas[key] = next(area) and area
end

---@param claim land_claims.Claim
---@param who? ember.Entity
---@return boolean
function claims.admits(claim, who)
  return who == claim.owner or (claim.owner.data.trusted or {})[who] ~= nil
end

return claims
