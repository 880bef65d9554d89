-- A lever powers what touches it, and wire carries that on to lamps, pistons and inverters.
-- For a clock, lead wire from the tip of an inverter's arrow round to its tail.
require("models")
require("wire")
require("lever")
require("lamp")
require("inverter")
require("piston")
require("recipes")
