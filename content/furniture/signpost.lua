ember.model("signpost", {
  resolution = 16,
  palette = require("furniture.palette"),
  shapes = {
    { box = { -1, 0, -1, 1, 28, 1 }, fill = "dark_wood" },
    { at = { -10, 17, 1 }, key = { w = "pale_wood", i = "dark_wood", r = "red" }, front = {
      "wwwwwwwwwwwwwwwww....",
      "wwwwwwwwwwwwwwwwww...",
      "wwrwiiiwiiwiiiiwwww..",
      ".wrwwwwwwwwwwwwwwwww.",
      "wwwwiiwiiiiwiiwwwwww.",
      "wwrwwwwwwwwwwwwwwww..",
      "wwwwwwwwwwwwwwwwww...",
      "wwwwwwwwwwwwwwwww....",
    } },
  },
})

ember.furniture("signpost", {
  model = "signpost",
  size = { 0.6, 1.75, 0.3 },
  prompt = "Read",
  on_use = function(self, reader)
    reader:say(self.data.text or ember.translate("The weather has worn the words away."))
  end,
})
