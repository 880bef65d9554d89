package syntax

import "strings"

// habits are what other languages write, and what to write here.
var habits = []struct{ symbols, hint string }{
	{"!=", `use ~= for "not equal"`},
	{"&&", `use "and" for &&`},
	{"||", `use "or" for ||`},
	{"!", `use "not" for !`},
	{"++", "Lua has no ++; write x = x + 1"},
	{"+=", "Lua has no +=; write x = x + 1"},
	{"-=", "Lua has no -=; write x = x - 1"},
	{"*=", "Lua has no *=; write x = x * 2"},
	{"/=", "Lua has no /=; write x = x / 2"},
	{"..=", `Lua has no ..=; write x = x .. "more"`},
}

const continueHint = "Lua has no continue; write goto continue, and put ::continue:: just before the loop's end"

// hintAt advises on the token that has just been read, if it begins one of the habits.
func (l *lexer) hintAt(token string) string {
	for _, habit := range habits {
		if rest, begins := strings.CutPrefix(habit.symbols, token); begins && token != "" && strings.HasPrefix(l.source[l.at:], rest) {
			return "; " + habit.hint
		}
	}
	return ""
}
