require("goals.first_hour")
require("goals.screens")
