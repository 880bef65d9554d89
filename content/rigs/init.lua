require("rigs.biped")
require("rigs.quadruped")
require("rigs.flyer")
require("rigs.fish")
