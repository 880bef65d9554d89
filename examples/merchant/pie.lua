-- With an icon and no model, it is that picture in the hand too.
ember.item("pie", { description = "Restores 40 health.", icon = "pie.png", tags = "food", stack = 16, heal = 40 })

ember.define("base:recipe", "pie", {
  result = "pie", ingredients = { "base:apple", "base:apple", "base:meat" },
})
