//go:build linux && cgo

package e2e

import "testing"

// Each line is printed once in a history, so a second one means that time went back.
const linesMod = `
ember.input("doom", { key = "k", on_press = function(player) player:damage(10000) end })
ember.on("tick", function()
  local player = ember.players()[1]
  if not player then return end
  local x, _, z = player:position()
  if z > 1 and not ember.state.crossed then
    ember.state.crossed = true
    print("crossed")
  elseif x > 1 and not ember.state.strayed then
    ember.state.strayed = true
    print("strayed")
  end
end)
`

func TestAPlayerRewindsADeathThenLoopsAWalkAndTakesItOver(t *testing.T) {
	d := openDesk(t, linesMod)
	alive := func() bool { return d.pixels(firstWindow, isHealth) > 200 }
	d.do("key k")
	d.until("the player dies", func() bool { return !alive() })
	d.do("keydown z")
	d.until("the player is alive again", alive)
	d.expect("keyup z keydown w", "crossed")

	d.do("keyup w key x")
	d.until("the timeline shows", func() bool { return d.pixels(lowerThird(firstWindow), isMenuButton) > 2000 })
	d.expect("key l", "crossed")
	d.expect("keydown a", "strayed")
}
