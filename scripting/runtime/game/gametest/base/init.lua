-- The least base game that the engine's rules, clients and servers can be tested in.
ember.block("stone", {})
ember.block("soil", {})
ember.block("bedrock", { unbreakable = true })
ember.block("water", { color = "#0000ff80", liquid = true })
ember.block("flower", { solid = false })
ember.emitter("swoosh", {})
ember.sound("chime", { tones = { { from = 880 } } })
ember.model("crate", { shapes = { { box = { -4, 0, -4, 4, 8, 4 }, fill = "#aa7744" } } })
ember.rig("stick", {
  bones = { body = "", head = "body" },
  animations = { nod = { bones = { head = { {}, { scale = 2 } } } } },
})
ember.structure("cairn", { spacing = 60, shapes = { { box = { -1, 0, -1, 1, 2, 1 }, fill = "stone" } } })
ember.furniture("crate", { model = "crate", size = { 1.3, 0.7, 0.9 } })
ember.weapon("sword", {
  primary = { damage = 12, range = 3, angle = 70, knockback = 6, action_effect = { emitter = "swoosh" } },
})
ember.creature("dummy", { rig = "stick" })
ember.creature("player", { faction = "player", abilities = { roll = { kind = "roll" } } })
ember.world("world", {
  player = "player",
  terrain = { surface = "soil", soil = "soil", rock = "stone", water = "water", mountain_height = 0, height = 20 },
})
