for _, id in ipairs({ "sword", "axe", "hammer", "dagger", "bow", "staff" }) do ember.weapon(id, {}) end
ember.status("burning", {})
