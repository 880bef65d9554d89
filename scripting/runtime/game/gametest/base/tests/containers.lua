ember.furniture("box", {
  slots = 2,
  on_close = function(self) self.data.closed = (self.data.closed or 0) + 1 end,
})

test("use opens a container from any distance, until the player goes farther off", function(t)
  local player = t:player()
  for _, distance in ipairs({ 8, 2000 }) do
    local box = ember.spawn("box", 0, 0, distance)
    player.entity:teleport(0, 0, 0)
    box:give("stone")
    player.entity:use(box)
    ember.wait(0.2)
    player:move_stack(37, 20)
    t:equal(box:count("stone"), 0)
    t:falsy(box.data.closed)
    player.entity:teleport(0, 0, -2)
    ember.wait()
    t:falsy(player:container())
    t:equal(box.data.closed, 1)
  end
end)

test("on_close follows every opening, even within one tick", function(t)
  local player, first, second = t:player(), ember.spawn("box", 0, 0, 2), ember.spawn("box", 2, 0, 0)
  player.entity:use(first)
  player:close_container()
  player.entity:use(first)
  player.entity:use(first)
  player.entity:use(second)
  player:leave()
  t:equal({ first.data.closed, second.data.closed }, { 2, 1 })
end)
