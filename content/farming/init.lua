require("farming.farmland")
require("farming.wheat")
require("farming.bread")
