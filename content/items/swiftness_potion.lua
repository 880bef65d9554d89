-- The same bottle with another brew: tables merge, so only the one colour changes.
ember.model("swiftness_potion", { extends = "healing_potion", palette = { brew = { color = "#2fb8f0", glow = 0.35 } } })

ember.status("swiftness", { duration = 30, speed_scale = 1.5, attachments = { { emitter = "glint" } } })

ember.item("swiftness_potion", {
  description = "Run half again as fast for 30 seconds.",
  model = "swiftness_potion",
  tags = "potion",
  stack = 8,
  status = "swiftness",
  consume_effect = { emitter = "magic", sound = "gulp" },
})
