require("rigs.biped")
