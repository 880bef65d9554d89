package syntax

import lua "github.com/yuin/gopher-lua"

const unaryPrecedence = 7

// precedence is 0 for what is not a binary operator.
func precedence(operator string) int {
	switch operator {
	case "or":
		return 1
	case "and":
		return 2
	case "<", ">", "<=", ">=", "~=", "==":
		return 3
	case "..":
		return 4
	case "+", "-":
		return 5
	case "*", "/", "%":
		return 6
	case "^":
		return unaryPrecedence + 1
	}
	return 0
}

func (p *parser) expressions() (list []Expr) {
	for more := true; more; more = p.accept(",") {
		list = append(list, p.expression())
	}
	return list
}

func (p *parser) expression() Expr { return p.tighterThan(0) }

func (p *parser) tighterThan(limit int) Expr {
	p.descend()
	left := p.operand()
	for level := precedence(p.token.kind); level > limit; level = precedence(p.token.kind) {
		operator, line := p.token.kind, p.token.line
		p.advance()
		if operator == "^" {
			level-- // it groups to the right; so does `..`, which Concat sees to
		}
		left = join(left, Link{Operator: operator, Operand: p.tighterThan(level), Line: line})
	}
	p.nesting--
	return left
}

// join lengthens left if it is a run of the same sort, and otherwise starts one.
func join(left Expr, link Link) Expr {
	switch link.Operator {
	case "and", "or":
		run, ok := left.(*Logical)
		if and := link.Operator == "and"; !ok || run.And != and {
			run = &Logical{And: and, Operands: []Expr{left}}
		}
		run.Operands = append(run.Operands, link.Operand)
		return run
	case "..":
		run, ok := left.(*Concat)
		if !ok {
			run = &Concat{Operands: []Expr{left}, Line: link.Line}
		}
		run.Operands = append(run.Operands, link.Operand)
		return run
	}
	run, ok := left.(*Fold)
	if !ok {
		run = &Fold{First: left}
	}
	run.Links = append(run.Links, link)
	return run
}

func (p *parser) operand() Expr {
	var value lua.LValue
	switch line := p.token.line; p.token.kind {
	case "not", "-", "#":
		return p.unary()
	case "{":
		return p.table()
	case "function":
		p.advance()
		return p.functionBody(line, false)
	case "...":
		if !p.function.Variadic {
			p.refuse("cannot use '...' outside a vararg function")
		}
		p.function.usesDots = true
		p.advance()
		return &Dots{}
	case kindNumber:
		value = lua.LNumber(p.token.number)
	case kindString:
		value = lua.LString(p.token.value)
	case "nil":
		value = lua.LNil
	case "true", "false":
		value = lua.LBool(p.token.kind == "true")
	default:
		return p.path()
	}
	p.advance()
	return &Constant{value}
}

func (p *parser) unary() Expr {
	e := &Unary{Operator: p.token.kind, Line: p.token.line}
	p.advance()
	e.Operand = p.tighterThan(unaryPrecedence)
	if constant, ok := e.Operand.(*Constant); ok && e.Operator == "-" {
		// -0 stays an operation, since as a constant it would be merged with 0.
		if n, ok := constant.Value.(lua.LNumber); ok && n != 0 {
			return &Constant{-n}
		}
	}
	return e
}

func (p *parser) fieldName() Expr { return &Constant{lua.LString(p.name())} }

func (p *parser) primary() Expr {
	line := p.token.line
	if p.token.kind == kindName {
		return p.variable()
	}
	if !p.accept("(") {
		p.refuse("unexpected symbol")
	}
	inner := p.expression()
	p.expectClosing(")", "(", line)
	return &Paren{inner}
}

func (p *parser) path() Expr {
	base := p.primary()
	var steps []Step
	for {
		line := p.token.line
		switch {
		case p.accept("."):
			steps = append(steps, Step{Key: p.fieldName(), Line: line})
		case p.accept("["):
			steps = append(steps, Step{Key: p.expression(), Line: line})
			p.expect("]")
		case p.accept(":"):
			steps = append(steps, p.call(p.fieldName()))
		case p.token.kind == "(" || p.token.kind == "{" || p.token.kind == kindString:
			steps = append(steps, p.call(nil))
		case steps == nil:
			return base
		default:
			return &Path{Base: base, Steps: steps}
		}
	}
}

func (p *parser) call(method Expr) Step {
	step := Step{Key: method, Call: true, Line: p.token.line}
	switch p.token.kind {
	case "{", kindString:
		step.Args = []Expr{p.operand()}
	case "(":
		if step.Line != p.previousLine {
			p.refuse("ambiguous syntax (function call x new statement)")
		}
		p.advance()
		if p.token.kind != ")" {
			step.Args = p.expressions()
		}
		p.expectClosing(")", "(", step.Line)
	default:
		p.refuse("function arguments expected")
	}
	for _, arg := range step.Args {
		if table, ok := arg.(*Table); ok {
			p.tables[step.Line] = append(p.tables[step.Line], table)
		}
	}
	return step
}

func (p *parser) table() Expr {
	table, line := &Table{}, p.token.line
	p.expect("{")
	for more := true; more && p.token.kind != "}"; more = p.accept(",") || p.accept(";") {
		field := Field{Line: p.token.line}
		if p.token.kind == kindName && p.lookAhead() == "=" {
			field.Key = p.fieldName()
		} else if p.accept("[") {
			field.Key = p.expression()
			p.expect("]")
		}
		if field.Key != nil {
			p.expect("=")
		}
		field.Value = p.expression()
		table.Fields = append(table.Fields, field)
	}
	p.expectClosing("}", "{", line)
	return table
}
