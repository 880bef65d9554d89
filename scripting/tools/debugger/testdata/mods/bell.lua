ember.on("forge:struck", function(blows)
  coroutine.wrap(function()
    ember.state.heard = blows -- hearing
  end)()
end)
