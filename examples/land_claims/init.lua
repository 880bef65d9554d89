-- A claim stone keeps the land around it, at every height, for its placer and those whom they /trust.
require("stone")
require("guard")
require("trust")
