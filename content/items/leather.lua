ember.model("leather", {
  resolution = 26,
  palette = { hide = "#a8733f", edge = "#7d4f2b" },
  shapes = {
    { at = { -6, 0, 0 }, key = { h = "hide", e = "edge" }, front = {
      "ee...ee...ee",
      "eheeehheeehe",
      ".ehhhhhhhhe.",
      "..ehhhhhhe..",
      "..ehhhehhe..",
      "..ehhhhhhe..",
      "..ehehhhhe..",
      "..ehhhhhhe..",
      ".ehhhhhhhhe.",
      "eheeehheeehe",
      "ee...ee...ee",
    } },
  },
})

ember.item("leather", { description = "From wolves and sheep.", model = "leather" })
