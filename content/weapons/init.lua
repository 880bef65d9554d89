require("weapons.effects")
require("weapons.statuses")

require("weapons.sword")
require("weapons.dullahan_sword")

for _, id in ipairs({ "axe", "hammer", "dagger", "bow", "staff" }) do ember.weapon(id, {}) end
