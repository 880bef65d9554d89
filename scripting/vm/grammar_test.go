package vm

// grammar holds the generator's rules. A "simple" rule replaces its namesake deep in a program.
// Variable groups: n number, s string, v any plain value, l list of numbers, r record, o object with
// logging metamethods, f function, c coroutine. Lists never get holes, which would leave # unspecified.
var grammar = map[string][]string{
	"simple statement": choices(`
		show(<values>) | <n> = <number> % 997 | <v> = <value> | <v>, <v> = <v>, <v> | do if <condition> then <break> end end
		if #saved < 20 then saved[#saved + 1] = function() <function><n> = <n> % 97 + 1 return <n>, <v>, <s><restore> end end
		show(<yield>) | local <+n> = <number><declare> | local <+v><declare>`),
	"statement": choices(`
		show(<values>) | show(<values>) | show(<library>) | show(<risky>) | show(<yield>) | <v>, <v> = <yield>
		local <+n>, <+s> = <number>, <string><declare> | local <+v>, <+v>, <+v> = <values><declare> | local <+v>, <+v><declare>
		local <+l> = <list><declare> | local <+r> = <table><declare> | local <+o> = object()<declare>
		<n> = <number> % 997 | <s> = (<string>):sub(1, 24) | <v> = <value> | <v> = <logic> | <r> = <table> | <n> = <call> and 1 or <n>
		<n>, <n> = <n>, <number> % 997 | <n>, <n>, <n> = <n>, -<n>, <n> | <v>, <v>, <v> = <values> | <place>, <place> = <values>
		<place>, <n>, <place> = <value>, <number> % 7, <values> | <r>[<n>], <n>, <r>.x, <r> = <v>, <digit>, <v>, <table>
		<place> = <value> | do local l = <l> l[#l + 1], <v> = <n>, <v> l[#l] = nil end | <call> | <o>[<key>] = <value> | <v> = <o>[<key>]
		if <condition> then <block> end | if <condition> then <block> else <block> end
		if <condition> then <block> elseif <condition> then <block> elseif <condition> then else <block> end
		if <condition> then <block> <break> end | if <condition> then do <block> <break> end else <break> end | do <block> end
		while not tired() and <condition> do <loop><block><restore> end
		while true do <loop>if tired() or <condition> then break end <block> <break><restore> end
		repeat <loop><body> until tired() or <condition><restore>
		repeat <loop>local <+n> = <number><declare> saved[1] = function() return <it> end <body> until tired() or <it> > 3<restore>
		for <+n> = <digit>, <digit> do <declare><loop>if tired() then break end <block><restore> end
		for <+n> = <number>, <number>, <step> do <declare><loop>if tired() then break end <block><restore> end
		for <+n>, <+n> in <iterator> do <declare><loop>if tired() then break end <block><restore> end
		for <+n>, <+v>, <+v> in <iterator> do <declare><loop>if tired() then break end <block> <break><restore> end
		for <+s> in (<string>):gmatch("%w+") do <declare><loop>if tired() then break end <block><restore> end
		do local count = 0 for k, v in pairs(<r>) do count = count + 1 end show(count) end
		do local t = <table> for k in next, t do t[k] = nil end show(next(t)) end
		local function <+f>(...) <declare><variadic>if tired() then return end <body> return <values><restore> end
		local <+f> = function(v0, ...) <variadic>if tired() then return ... end <body> return <call><restore> end<declare>
		function r0.method(self, v0) <function>if tired() then return end <body> return <values><restore> end show(r0:method(<values>))
		<f> = function(v0, vG) <function>if tired() then return end <body> return <values><restore> end
		show(pcall(function(...) <variadic><inline><body> <throw> <restore>end, <values>))
		show(xpcall(function() <function><inline><body> <throw> <restore>end, function(e) <function>return e, <v><restore> end))
		show((function(v0, ...) return v0, arg end)(<values>))
		local <+c> = coroutine.create(function(...) <coroutine><body> show(<yield>); <body> <throw><restore> end)<declare>
		show(coroutine.resume(<c>, <values>)) | show(coroutine.resume(<c>)) | show(coroutine.status(<c>))
		do local w = coroutine.wrap(function(...) <coroutine><body> return <yield><restore> end) for i = 1, 3 do show(pcall(w, i)) end end
		do local l, a, b = <l>, <number>, <number> if #l < 20 then table.insert(l, a) table.insert(l, <digit> % #l + 1, b) end end
		show(table.remove(<l>)) | show(table.remove(<l>, <digit>)) | do local l = <l> l[#l] = nil end
		table.sort(<l>, function(a, b) return a > b or a == b and 1 / a > 1 / b end)
		show(setmetatable(<table>, { __index = <table> })[<key>])
		do local t = setmetatable({}, { __newindex = <r> }) t[<key>] = <value> show(t) end`),
	"break": {"break"},
	"dots":  {"..."},
	"yield": choices(`coroutine.yield(<values>) | coroutine.yield() | relay(<values>)`),
	"throw": choices(`
		return <values> | return <call> | error(<string>) | error(<string>, 0) | error(<string>, 2) | error(<table>) | error()
		return <mistake> | local a = <mistake> | <v>.x = 1 | <r>.x.y = 1 | <r>[<v>] = 1 | for i = <v>, 2 do break end
		assert(<value>, "failed") | for i = 1, <v> do break end`),
	"risky": choices(`
		pcall(function() <function>return <mistake><restore> end)
		pcall(function() <function>return <o> <operator> <any><restore> end)
		pcall(function() <function>return <any> <operator> <o><restore> end)
		pcall(function() <function>return -<o>, #<o>, <o>(<values>), tostring(<o>), <s> .. <o> .. <n> .. <s><restore> end)`),
	"mistake": choices(`
		<v>.x.y | <r>.x.y.z | <r>[1].y | <v>() | <r>.x() | <r>:absent() | absent() | absent.x | -<any> | #<v> | <v>[<key>]
		<any> + <any> | <any> - <any> | <any> .. <any> | <any> .. <any> .. <any> | <any> < <any> | <any> >= <any> | <s>:absent()`),
	"any":      choices(`<v> | <v> | <n> | <s> | <r> | <o> | <f> | <r>.x | nil | true | "10" | " 0x1f " | 2 | (<v>) | absent | same(<v>)`),
	"operator": choices(`+ | - | * | / | % | ^ | .. | == | ~= | < | <= | > | >=`),
	"place":    choices(`<v> | <v> | <r>.x | <r>.y | <r>[<key>] | same(<r>)[<key>] | <o>.x`),
	"key":      choices(`"x" | "y" | 1 | 2 | 3 | 0 | -1 | 1.5 | 1e9 | true | <n> | <s>`),
	"digit":    choices(`0 | 1 | 2 | 3 | 4 | 5`),
	"index":    choices(`<digit> | <digit> | -1 | -2 | -4 | 9 | -20 | 2.7 | "2" | nil`),
	"step":     choices(`1 | 2 | -1 | 0.5 | -2.5 | "3"`),
	"iterator": choices(`ipairs(<l>) | upto(<digit>) | upto(3), nil, 1 | ipairs({ <n>, <n> })`),

	"simple number": choices(`<n> | <n> | <digit> | 0.5 | 17 | 1e2 | 0x10 | -3`),
	"number": choices(`
		<n> | <digit> | (<number> + <number>) | (<number> - <number> + <number>) | (<n> * <number> % 1009) | (-<n>) | (<n> % 2 * -3) | (-<n> - 0)
		(<number> / (<n> % 5 + 1)) | (<number> % 7) | (<number> % -2.5) | ((<n> % 4) ^ 2) | (-2 ^ 2 + <n>) | (2 ^ 3 ^ 1 - <n>)
		#(<string>) | #<l> | (<condition> and <number> or <number>) | math.floor(<number>) | math.max(<number>, <number>)
		select("#", <values>) | ("010" + <n>) | (tonumber(<value> or "") or <n>) | (same(<number>)) | (<l>[1] or <n>)`),
	"simple string": choices(`<s> | <s> | "a" | "" | "b c" | '1e1' | "\65\n\"" | [[x]]`),
	"string": choices(`
		<s> | "Hello (big) World 42" | "aaa,bb;c" | (<string> .. <string>) | (<string> .. <number> .. <string>) | <s>:upper()
		tostring(<number>) | type(<value>) | (<condition> and <string> or <string>) | <s>:rep(2) | table.concat(<l>, "-")
		(<s> .. (<v> and "t" or <s> .. "f")) | <s>:reverse():lower()`),
	"simple value": choices(`<v> | <v> | <n> | <s> | nil | false | true | 1`),
	"value": choices(`
		<v> | <number> | <string> | nil | false | <logic> | <logic> | (<condition>) | <r>.x | <r>[<key>] | (<call>) | (<dots>)
		(function(...) <variadic><inline><body> return <value><restore> end)(<values>)`),
	"logic": choices(`
		(<value> and <value>) | (<value> or <value>) | (<value> and <value> or <value>) | (<value> or <value> and <value>)
		(not <value>) | (<condition> and <value> and <value> or <value> or <value>) | (not (<value> or <value>) and <value>)`),
	"simple condition": choices(`<v> | not <v> | <n> < <n> | <n> >= 2 | <v> == <v> | true | nil`),
	"condition": choices(`
		<value> | <logic> | <number> < <number> | <number> >= <number> | <number> > <number> | <string> <= <string>
		<value> == <value> | <value> ~= <value> | not (<condition>) | (<condition> and <condition>) | (<condition> or <condition>)
		(<condition> and <condition> or <condition>) | <n> < <n> == <v> | not <v> == <v>`),
	"simple values": choices(`<v> | <n>, <s> | <dots> | none() | <v>, nil`),
	"values":        choices(`<value> | <value>, <values> | <value>, <values> | <call> | <dots> | unpack(<l>, 1, <digit>) | select(2, 0, <values>)`),
	"call":          choices(`<f>(<values>) | <f>() | same(<values>) | none(<values>) | same"text"`),
	"list":          choices(`{} | { <number> } | { <number>, <number>; <number>, } | { <n>, same(1, 2) } | { <long>same(<n>, 2) }`),
	"table": choices(`
		{} | { <values> } | { x = <value>, <values> } | { <value>, <value>, y = <call> } | { [<key>] = <value>, <value>, <value> }
		{ <value>, [<key>] = <value>; x = <value> } | { <long>[2] = 5, x = <value>, <values> } | { [<key>] = <value>, [<key>] = <value> }`),

	"library": choices(`
		pcall(string.find, <subject>, <pattern>, <index>) | pcall(string.match, <subject>, <pattern>, <index>)
		pcall(string.find, <subject>, <pattern>, <index>, true) | pcall(string.gsub, <subject>, <pattern>, <replacement>)
		pcall(string.gsub, <subject>, <pattern>, <replacement>, <index>) | pcall(string.match, <subject>, <pattern>)
		pcall(function() <function>for a, b in string.gmatch(<subject>, <pattern>) do show(a, b) end<restore> end)
		pcall(string.format, "<format>", <formatted>) | pcall(string.format, "a<format>%%<format>", <formatted>, <formatted>)
		pcall(string.format, "%<flags><width><precision><float>", <real>) | tostring(<real>), <real> .. ""
		pcall(string.sub, <string>, <index>, <index>) | pcall(string.byte, <string>, <index>, <index>) | pcall(string.rep, <s>, <index>)
		pcall(string.char, <index>, 65) | pcall(select, <index>, <values>) | pcall(unpack, <l>, <index>, <index>)
		pcall(table.concat, <l>, <s>, <index>, <index>) | pcall(tonumber, <numeral>) | pcall(tonumber, <numeral>, <base>)
		pcall(math.<exact>, <real>) | pcall(math.fmod, <real>, <real>) | pcall(math.min, <any>, <real>) | table.maxn(<table>)
		pcall(function() <function>return <s>:sub(<any>), string.len(<v>), rawget(<any>, 1), rawequal(<any>, <any>)<restore> end)`),
	"subject":      choices(`<string> | "abcabc" | "a1 b22  c" | "f(a(b)c)d" | "" | "x\0y\200" | "^a$ [b]-%"`),
	"pattern":      choices(`"<items>" | "<items>" | "^<items>" | "<items>$" | "<items><items>"`),
	"items":        choices(`<item> | <item><items> | (<items>) | <item>(<items>)<item> | (<item>)<item>%1`),
	"simple items": choices(`<item> | <item><item> | (<item>)`),
	"item": choices(`
		<class> | <class> | <class>* | <class>+ | <class>- | <class>? | <class>* | <class>+ | () | %b() | %f[%w] | %f[^a] | <oddity>`),
	"class":       choices(`a | b | c | . | . | %a | %d | %s | %w | %W | %p | %l | %U | %x | %c | %z | [ab] | [^a] | [a-c%d] | [%]-] | []a] | %( | %%`),
	"oddity":      choices(`[ | % | ( | ) | %2 | %b | %f | ^ | $ | * | [^] | [a-] | [%a-z] | %0`),
	"replacement": choices(`"<%0>" | "%1%1" | "%2" | "%%" | "" | "%x" | 5 | { a = 1, b = false, c = {} } | same | none | string.len | true`),
	"format":      choices(`%<flags><width><precision><verb> | %<flags><width><precision><verb> | %<verb> | %5c | %q | %y | %100d`),
	"flags":       {"", "", "-", "+", " ", "#", "0", "-0", "+0", "#0", "+ "},
	"width":       {"", "", "1", "8", "20"},
	"precision":   {"", "", ".0", ".1", ".3", ".14", "."},
	"verb":        choices(`d | i | o | u | x | X | s | s | <float>`),
	"float":       choices(`e | E | f | g | G`),
	"formatted":   choices(`65 | 255.9 | -7 | 1234567 | "12" | "text" | 2 ^ 30 + 66 | true`),
	"real":        choices(`<number> | 1e15 | 1e14 | 123456.789e3 | 1e-5 | 0.1 | 2 ^ 53 | -1 / 3 | 2.5 | 99999.95 | 1e100 | math.huge | 0.0001`),
	"numeral":     choices(`"10" | " 7 " | "1e" | "0x" | "0xA" | "-0x10" | ".5" | "5." | "1 2" | "z" | "1_0" | "" | "1e+2" | "0b1" | "+3" | "--3" | <value>`),
	"base":        choices(`2 | 8 | 10 | 16 | 36 | 99`),
	"exact":       choices(`abs | ceil | floor | sqrt | modf | frexp | deg | rad`),
}
