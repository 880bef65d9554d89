-- A potion's bottle with nothing in it.
ember.model("bottle", { extends = "healing_potion", palette = { brew = { color = "#a9d2e0", glow = 0 } } })

ember.item("bottle", { description = "For a potion.", model = "bottle", stack = 16 })
