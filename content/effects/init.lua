for _, id in ipairs({ "fire", "smoke", "sparks", "embers", "splash", "fireflies", "rain", "magic" }) do ember.emitter(id, {}) end
ember.light("firelight", {})
