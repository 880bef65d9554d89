---Waits in a brain. A reload or a reopened world starts a brain's function again, and so forgets a plain `ember.wait`.
---This one is kept in the creature's data, and goes on from where it was.
---@param self ember.Entity
---@param shortest number Seconds.
---@param longest? number
return function(self, shortest, longest)
  local data = self.data
  if not data.rest_ends then
    data.rest_ends = ember.time() + (longest and shortest + (longest - shortest) * math.random() or shortest)
  end
  local ticks = math.floor((data.rest_ends - ember.time()) * 60 + 0.5)
  if ticks > 0 then ember.wait(ticks / 60) end
  data.rest_ends = nil
end
