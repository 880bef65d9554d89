local vector = ember.vector

test("vectors calculate", function(t)
  local a, b = vector(3, 0, 4), vector(1, 2, -2)
  t:equal({ a + b, a - b, -a }, { vector(4, 2, 2), vector(2, -2, 6), vector(-3, 0, -4) })
  t:equal({ a * 2, 2 * a, a / 2 }, { vector(6, 0, 8), vector(6, 0, 8), vector(1.5, 0, 2) })
  t:equal({ a * b, a / b }, { vector(3, 0, -8), vector(3, 0, -2) })
  t:equal({ a:length(), a:distance(3, 1, 4), a:dot(b), a:angle(0, 5, 0), a:unpack() }, { 5, 1, -5, 90, 3, 0, 4 })
  t:equal({ a:normalize(), vector():normalize() }, { vector(0.6, 0, 0.8), vector() })
  t:equal(a:direction(3, 9, 4), vector(0, 1, 0))
  t:equal({ a:cross(b), a:lerp(b, 0.5) }, { vector(-8, 10, 6), vector(2, 1, 1) })
  t:equal({ a:min(b), a:max(b), b:abs() }, { vector(1, 0, -2), vector(3, 2, 4), vector(1, 2, 2) })
  t:equal({ vector(-0.4, 1.5, 2):floor(), vector(-0.4, 1.5, 2):round() }, { vector(-1, 1, 2), vector(0, 2, 2) })
  t:equal({ a:rotate(90), a:rotate(90, vector(0, 0, 2)) }, { vector(4, 0, -3), vector(0, 3, 4) })
  t:equal({ tostring(-a), "at " .. b }, { "(-3, 0, -4)", "at (1, 2, -2)" })
  t:equal({ getmetatable(a), type(a) }, { "vector", "userdata" })
  t:equal({ vector({ 3, 0, 4 }), vector({ x = 3, y = 0, z = 4 }), vector(a), a.w }, { a, a, a })
end)

test("equal vectors are one value", function(t)
  local seen = {}
  for i = 1, 40 do seen[vector(i % 20, 0, 0)] = i end
  t:equal({ seen[vector(5, 0, 0)], seen[vector(0, 0, 0) * -1], seen[vector(5, 1, 0)] }, { 25, 40 })
  t:truthy(vector(1, 2, 3) == vector(1, 2, 3) and vector(1, 2, 3) ~= vector(1, 2, 4))
end)

test("a vector stands for x, y and z in any place", function(t)
  local place = vector(4, 0, 2)
  local dummy = ember.spawn("dummy", place)
  t:equal(vector(dummy:position()), place)
  t:equal(ember.nearby(place, 1, "dummy"), { dummy })
  ember.fill(vector(8, 0, 0), 8, 1, 2, "stone")
  t:equal({ ember.get_block(vector(8.9, 1.9, 2.9)), ember.ground_height(vector(8, -50, 1)) }, { "base:stone", 2 })
  t:equal(ember.raycast(vector(6, 0.5, 1), vector(1, 0, 0), 10).x, 8)
  dummy:attach({ emitter = "swoosh", offset = vector(0, 1, 0) })
  t:equal(dummy:attachments()[1].offset, { 0, 1, 0 })
  local player = t:player().entity
  player:set_stack(1, { item = "stone", data = { from = place } })
  t:equal(player:stack(1).data.from, place)
end)

test("a misused vector says why", function(t)
  local v = vector(1, 2, 3)
  for text, action in pairs({
    ["a vector cannot be changed"] = function() v.x = 0 end,
    ["on a vector and a number value; a vector can only be added to a vector"] = function() return v + 1 end,
    ["attempt to compare two vector values"] = function() return v < v end,
    ["z must be a finite number, not nil"] = function() vector(1, 2) end,
    ["x must be a finite number, not nil"] = function() vector(nil) end,
    ["y must be from -1024 to 1024, not 2000"] = function() ember.get_block(v * 1000) end,
    ["radius must be a number, not a vector"] = function() ember.nearby(v, v) end,
    ["call it with a colon"] = function() v.length() end,
    ["table index is NaN"] = function() return { [vector() / 0] = 1 } end,
  }) do
    t:fails(action, text)
  end
end)
