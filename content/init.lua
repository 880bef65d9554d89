-- The base game is a mod like any other: whatever it does, yours can do.
require("effects")
require("rigs")
require("items")
require("weapons")
require("creatures")
require("furniture")
require("land")
require("commands")
