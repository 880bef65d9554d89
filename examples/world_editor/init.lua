-- Editors type /wand, right-click two corners, and then /set, /replace, /copy, /turn, /paste, /undo or /export.
ember.privilege("edit", { description = "Use the wand, and fill, copy and paste boxes of blocks." })

require("wand")
require("painting")
require("clipboard")
require("export")
