print(string.gfind == string.gmatch, package.config)
for _, name in ipairs { "plain", "=equals", "@at.lua" } do
  local info = loadstring("return debug.getinfo(1)", name)()
  print(info.source, info.short_src)
end
print(debug.getinfo(loadstring("return function() end")()).source)
print(pcall(loadstring("for k in\n\nnil\ndo end", "=loop")))
print(pcall(loadstring("for k in\nnext,\n5 do\nend", "=loop")))
local goto, continue = 1, {}
goto = goto + 1
continue.goto = goto
print(continue.goto)
for _, time in ipairs { 0, 951782400, 1704067199, 1736035200 } do
  print(os.date("!%a %A %b %B %c %d %D %e %F %G %h %H %I %j %m %M %p %r %R %S %T %u %U %V %w %W %x %X %y %Y %z %% %", time))
  local d = os.date("!*t", time)
  print(d.year, d.month, d.day, d.hour, d.min, d.sec, d.wday, d.yday, d.isdst)
end
io.write("one ", 2, " ") io.stdout:write("three\nfour ") print("five")
