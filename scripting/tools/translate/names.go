package translate

import (
	lua "github.com/yuin/gopher-lua"

	"emberbox/scripting/api"
	"emberbox/scripting/schema"
	"emberbox/scripting/vm/syntax"
)

// How many locals a text is followed through, which also ends a cycle of them.
const maxHops = 6

const emberTable = "ember"

// names is what a mod's files assign to their variables, read without running them.
type names struct {
	locals  map[*syntax.Local][]syntax.Expr
	globals map[string][]syntax.Expr
	members map[string][]syntax.Expr // of any table, which is how a module hands on an alias
	meaning map[syntax.Expr]string
}

func newNames() *names {
	return &names{
		locals: map[*syntax.Local][]syntax.Expr{}, globals: map[string][]syntax.Expr{}, members: map[string][]syntax.Expr{},
		meaning: map[syntax.Expr]string{},
	}
}

func (n *names) learn(node any) {
	switch node := node.(type) {
	case *syntax.Declare:
		for i := range min(len(node.Locals), len(node.Values)) {
			n.assign(node.Locals[i], node.Values[i])
		}
	case *syntax.Assign:
		for i := range min(len(node.Targets), len(node.Values)) {
			n.assign(node.Targets[i], node.Values[i])
		}
	case *syntax.Table:
		for _, field := range node.Fields {
			n.assignMember(field.Key, field.Value)
		}
	}
}

func (n *names) assign(target, value syntax.Expr) {
	switch target := target.(type) {
	case *syntax.Local:
		n.locals[target] = append(n.locals[target], value)
	case *syntax.Global:
		n.globals[target.Name] = append(n.globals[target.Name], value)
	case *syntax.Path:
		n.assignMember(target.Steps[len(target.Steps)-1].Key, value)
	}
}

func (n *names) assignMember(key, value syntax.Expr) {
	if name := literal(key); name != "" {
		n.members[name] = append(n.members[name], value)
	}
}

func literal(e syntax.Expr) string {
	if constant, is := e.(*syntax.Constant); is {
		text, _ := constant.Value.(lua.LString)
		return string(text)
	}
	return ""
}

// standsFor gives emberTable, the name of one of its translating functions, or "".
func (n *names) standsFor(e syntax.Expr) string {
	meaning, known := n.meaning[e]
	if known {
		return meaning
	}
	n.meaning[e] = "" // ends a cycle
	switch e := e.(type) {
	case *syntax.Local:
		meaning = n.anyOf(n.locals[e])
	case *syntax.Global:
		if meaning = e.Name; meaning != emberTable {
			meaning = n.anyOf(n.globals[e.Name])
		}
	case *syntax.Paren:
		meaning = n.standsFor(e.Inner)
	case *syntax.Logical:
		meaning = n.anyOf(e.Operands)
	case *syntax.Path:
		meaning = n.standsFor(e.Base)
		for _, step := range e.Steps {
			meaning = n.after(meaning, step)
		}
	}
	n.meaning[e] = meaning
	return meaning
}

// after gives what a step leads to from something that stands for before.
func (n *names) after(before string, step syntax.Step) string {
	switch key := literal(step.Key); {
	case step.Call:
		return ""
	case before == emberTable && (key == api.Translate || key == api.TranslatePlural):
		return key
	default:
		return n.anyOf(n.members[key])
	}
}

func (n *names) anyOf(values []syntax.Expr) (meaning string) {
	for _, value := range values {
		if next := n.standsFor(value); next != "" {
			meaning = next
		}
	}
	return meaning
}

// text gives the one string that an expression must be, or "".
func (n *names) text(e syntax.Expr, hops int) string {
	switch e := e.(type) {
	case *syntax.Paren:
		return n.text(e.Inner, hops)
	case *syntax.Local:
		if values := n.locals[e]; len(values) == 1 && hops < maxHops {
			return n.text(values[0], hops+1)
		}
	case *syntax.Concat:
		whole := ""
		for _, operand := range e.Operands {
			part := n.text(operand, hops)
			if whole += part; part == "" || len(whole) > schema.MaxText {
				return ""
			}
		}
		return whole
	}
	return literal(e)
}

// texts also finds both sides of `wet and "Rain" or "Sun"`.
func (n *names) texts(e syntax.Expr) (texts []string) {
	if logical, is := e.(*syntax.Logical); is {
		for _, operand := range logical.Operands {
			texts = append(texts, n.texts(operand)...)
		}
	} else if text := n.text(e, 0); text != "" {
		texts = append(texts, text)
	}
	return texts
}
