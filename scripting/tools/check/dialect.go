package check

import "emberbox/scripting/vm/syntax"

var laterEscapes = map[byte]string{
	'x': `write the byte in decimal, as in \255`,
	'u': "write the character itself, or use utf8.char",
	'z': "join the pieces with ..",
}

// checkDialect warns of what other versions of Lua act on, and this one passes over in silence.
func (r *reading) checkDialect(file *syntax.File) {
	told := map[syntax.LaterEscape]bool{}
	for _, escape := range file.LaterEscapes {
		if !told[escape] && !r.full() {
			told[escape] = true
			r.add(escape.Line, false, `Lua 5.1 has no \%c escape, and reads it as a plain %c; %s`, escape.Letter, escape.Letter, laterEscapes[escape.Letter])
		}
	}
	checkKey := func(key syntax.Expr, line int) {
		if literal(key) == "__mode" && !r.full() {
			r.add(line, false, "__mode is ignored: there are no weak tables, so this one keeps all that is put in it; remove its entries yourself")
		}
	}
	syntax.Walk(file.Main.Body, func(node any) {
		switch node := node.(type) {
		case *syntax.Table:
			for _, field := range node.Fields {
				checkKey(field.Key, field.Line)
			}
		case *syntax.Assign:
			for _, target := range node.Targets {
				if path, isField := target.(*syntax.Path); isField {
					checkKey(path.Steps[len(path.Steps)-1].Key, node.Line)
				}
			}
		}
	})
}
