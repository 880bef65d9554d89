---Text in UTF-8, as in Lua 5.3. Positions count bytes.
---@class utf8
---@field charpattern string # A pattern that matches one character.
utf8 = {}

---Gives the text of some code points.
---@param ... integer
---@return string
function utf8.char(...) end

---Gives the code points of the characters that start from one position to another.
---@param text string
---@param first? integer # Default: `1`.
---@param last? integer # Default: `first`.
---@return integer ...
function utf8.codepoint(text, first, last) end

---Gives an iterator over each character's position and code point.
---@param text string
---@return fun(text: string, position: integer): integer, integer
function utf8.codes(text) end

---Counts characters. For text that is not UTF-8 it gives nil and the position of the fault.
---@param text string
---@param first? integer # Default: `1`.
---@param last? integer # Default: `-1`.
---@return integer|nil count
---@return integer|nil fault
function utf8.len(text, first, last) end

---Gives the position of the nth character. A negative n counts back from the end.
---@param text string
---@param n integer
---@param from? integer
---@return integer|nil position
function utf8.offset(text, n, from) end
