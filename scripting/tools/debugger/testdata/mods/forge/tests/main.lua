test("the forge is struck", function(t)
  t:fails(function() error("expected") end)
  ember.wait(0.1) -- testing
  t:equal(ember.state.ticks, 1000) -- asserting
end)
