require("land.underground.caves")
require("land.underground.ores")
require("land.underground.crypt")
require("land.underground.barrow_king")
