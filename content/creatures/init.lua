require("creatures.player")
require("creatures.dullahan")
