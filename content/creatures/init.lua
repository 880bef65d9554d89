require("creatures.player")
require("creatures.training_dummy")

require("creatures.sheep")
require("creatures.horse")
require("creatures.fish")
require("creatures.bird")

require("creatures.wolf")
require("creatures.bat")
require("creatures.skeleton")
require("creatures.dullahan")
