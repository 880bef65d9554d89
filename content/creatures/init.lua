ember.creature("player", { faction = "player" })
ember.creature("dullahan", { enemies = "player", brain = "guard", weapon = "sword", health = 600 })
