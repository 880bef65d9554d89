-- A campfire for indoors. A list replaces the one it inherits, so this has no smoke to drift through the ceiling.
ember.furniture("hearth_fire", {
  extends = "campfire",
  attachments = {
    { emitter = "fire", sound = "crackle", offset = { 0, 0.45, 0 } },
    { light = "firelight", offset = { 0, 0.9, 0 } },
  },
})
