-- Operators type /wand, right-click two corners, and then /set, /replace, /copy, /turn, /paste, /undo or /export.
require("wand")
require("painting")
require("clipboard")
require("export")
