local pieces, i = { "return ", 4, "2, ..." }, 0
print(load(function() i = i + 1 return pieces[i] end)("more"))
print((load(function() return {} end)))
print(loadstring("x = = 1"))
print(loadstring("x = 1\ny = = 1"))
print(loadstring("return 'a", "@named.lua"))
print(loadstring("return '\\300'", "=named"))
print(loadstring("local goto = 1 goto = goto + 1 return goto")())
print(loadstring("return [==[\r\na\r\nb]]]==], '\\x41\\\n' --[[ c ]] --[= d")())
package.preload["shapes.circle"] = function(...)
  module(..., package.seeall)
  function area(r) return math.floor(math.pi * r * r) end
end
local circle = require("shapes.circle")
print(circle.area(2), circle == shapes.circle, circle._NAME, circle._PACKAGE, package.loaded["shapes.circle"] == circle)
print(require("string") == string, require("_G") == _G)
local proxy = newproxy(true)
getmetatable(proxy).__len = function() return 7 end
print(type(proxy), #proxy, #newproxy(proxy), getmetatable(newproxy()), pcall(newproxy, 1))
print(loadstring("return { type\n(1) }")()[1], loadstring("return type\n(1)", "=ambiguous"))
