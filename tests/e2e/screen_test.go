//go:build linux && cgo

package e2e

import "testing"

const orderMod = `
ember.input("order", { key = "k", on_press = function(player) player:show_screen("order") end })
ember.screen("order", {
  view = function()
    return { kind = "column", background = "#e5484d", width = 400, height = 200,
      { kind = "field", name = "what", focused = true }, { kind = "toggle", name = "hot" },
      { kind = "button", text = "Order", on_click = function(_, values) print(values.what .. " " .. tostring(values.hot)) end },
    }
  end,
  on_close = function() print("closed") end,
})
`

func TestAModsWindowIsUsedWithTheKeyboard(t *testing.T) {
	d := openDesk(t, orderMod)
	d.do("key k")
	d.until("the window shows", func() bool { return d.pixels(firstWindow, isHealth) > 8000 })
	d.expect("key t e a Tab space Tab Return", "tea true")
	d.expect("key Escape", "closed")
}
