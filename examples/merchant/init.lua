-- Screens in three places: windows (shop.lua, quest_log.lua), the HUD (tracker.lua) and the world (mark.lua).
require("pie")
require("merchant")
require("shop")
require("quest_log")
require("tracker")
require("mark")
