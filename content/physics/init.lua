require("physics.crate")
require("physics.keg")
require("physics.staff")
require("physics.mallet")
