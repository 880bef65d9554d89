package syntax

import (
	lua "github.com/yuin/gopher-lua"

	"emberbox/scripting/problem"
)

func (p *parser) atBlockEnd() bool {
	switch p.token.kind {
	case "else", "elseif", "end", "until", kindEnd:
		return true
	}
	return false
}

func (p *parser) statements() (body []Stmt) {
	p.descend()
	p.open = &block{outer: p.open, locals: len(p.locals)}
	for last := false; !last && !p.atBlockEnd(); p.accept(";") {
		last = p.token.kind == "return" || p.token.kind == "break"
		body = append(body, p.statement())
	}
	p.closeBlock(body)
	p.nesting--
	return body
}

func (p *parser) block(locals ...*Local) []Stmt {
	scope := len(p.locals)
	p.declare(locals...)
	body := p.statements()
	p.closeScope(scope)
	return body
}

func (p *parser) loopBody(opener string, line int, locals ...*Local) []Stmt {
	p.expect("do")
	outer := p.inLoop
	p.inLoop = true
	body := p.block(locals...)
	p.inLoop = outer
	p.expectClosing("end", opener, line)
	return body
}

func (p *parser) statement() Stmt {
	line := p.token.line
	switch {
	case p.accept("if"):
		return p.ifStatement(line)
	case p.accept("while"):
		return &While{Condition: p.expression(), Body: p.loopBody("while", line), Line: line}
	case p.accept("do"):
		body := p.block()
		p.expectClosing("end", "do", line)
		return &Do{body}
	case p.accept("for"):
		return p.forStatement(line)
	case p.accept("repeat"):
		return p.repeatStatement(line)
	case p.accept("function"):
		return p.functionStatement(line)
	case p.accept("local"):
		return p.localStatement(line)
	case p.accept("return"):
		if p.atBlockEnd() || p.token.kind == ";" {
			return &Return{Line: line}
		}
		return &Return{Values: p.expressions(), Line: line}
	case p.accept("break"):
		if !p.inLoop {
			p.refuse("no loop to break")
		}
		return &Break{line}
	case p.token.text == "goto" && p.lookAhead() == kindName:
		p.advance()
		return p.gotoStatement(line)
	case p.accept("::"):
		return p.label(line)
	}
	return p.callOrAssignment(line)
}

func (p *parser) ifStatement(line int) Stmt {
	s := &If{}
	for more := true; more; more = p.accept("elseif") {
		arm := Arm{Line: p.token.line, Condition: p.expression()}
		p.expect("then")
		arm.Body = p.block()
		s.Arms = append(s.Arms, arm)
	}
	if p.accept("else") {
		s.Else = p.block()
	}
	p.expectClosing("end", "if", line)
	return s
}

func (p *parser) repeatStatement(line int) Stmt {
	scope, outer := len(p.locals), p.inLoop
	p.inLoop = true
	s := &Repeat{Body: p.statements()}
	p.inLoop = outer
	p.expectClosing("until", "repeat", line)
	s.Line = p.token.line
	s.Condition = p.expression()
	p.closeScope(scope)
	return s
}

func (p *parser) localNames() (locals []*Local) {
	for more := true; more; more = p.accept(",") {
		locals = append(locals, p.newLocal(p.name()))
	}
	return locals
}

func (p *parser) forStatement(line int) Stmt {
	variables := p.localNames()
	if len(variables) == 1 && p.accept("=") {
		s := &NumericFor{Variable: variables[0], Start: p.expression(), Step: &Constant{lua.LNumber(1)}, Line: line}
		p.expect(",")
		s.Limit = p.expression()
		if p.accept(",") {
			s.Step = p.expression()
		}
		s.Body = p.loopBody("for", line, s.Variable)
		return s
	}
	if len(variables) == 1 && p.token.kind != "in" {
		p.refuse("'=' or 'in' expected")
	}
	p.expect("in")
	s := &GenericFor{Variables: variables, Line: line, ValuesLine: p.token.line}
	s.Values, s.Body = p.expressions(), p.loopBody("for", line, variables...)
	return s
}

func (p *parser) functionStatement(line int) Stmt {
	target := p.variable()
	var steps []Step
	method := false
	for !method && (p.token.kind == "." || p.token.kind == ":") {
		method = p.token.kind == ":"
		p.advance()
		steps = append(steps, Step{Key: p.fieldName(), Line: line})
	}
	if steps != nil {
		target = &Path{Base: target, Steps: steps}
	}
	return &Assign{Targets: []Expr{target}, Values: []Expr{p.functionBody(line, method)}, Line: line}
}

func (p *parser) localStatement(line int) Stmt {
	if p.accept("function") {
		local := p.newLocal(p.name())
		p.declare(local)
		return &Declare{Locals: []*Local{local}, Values: []Expr{p.functionBody(line, false)}, Recursive: true, Line: line}
	}
	s := &Declare{Locals: p.localNames(), Line: line}
	if p.accept("=") {
		s.Values = p.expressions()
	}
	p.declare(s.Locals...)
	return s
}

func (p *parser) callOrAssignment(line int) Stmt {
	target := p.path()
	if path, ok := target.(*Path); ok && path.EndsInCall() {
		return path
	}
	if name, isName := target.(*Global); isName && name.Name == "continue" && p.token.kind != "=" && p.token.kind != "," {
		panic(problem.At(p.file, line, continueHint))
	}
	s := &Assign{Line: line}
	for {
		path, isPath := target.(*Path)
		if _, isParen := target.(*Paren); isParen || isPath && path.EndsInCall() {
			p.refuse("syntax error")
		}
		s.Targets = append(s.Targets, target)
		if !p.accept(",") {
			break
		}
		if len(s.Targets) == maxLocals {
			p.refuse("more than %d variables in an assignment", maxLocals)
		}
		target = p.path()
	}
	p.expect("=")
	s.Values = p.expressions()
	return s
}

func (p *parser) functionBody(line int, method bool) *Function {
	outer, outerLoop, outerBlock := p.function, p.inLoop, p.open
	f := &Function{Line: line, firstLocal: len(p.locals)}
	p.function, p.inLoop, p.open = f, false, nil
	if method {
		f.Parameters = append(f.Parameters, p.newLocal("self"))
	}
	p.expect("(")
	for more := p.token.kind != ")"; more; more = !f.Variadic && p.accept(",") {
		switch {
		case p.token.kind == kindName:
			f.Parameters = append(f.Parameters, p.newLocal(p.name()))
		case p.accept("..."):
			f.Variadic = true
		default:
			p.refuse("<name> or '...' expected")
		}
	}
	p.expect(")")
	p.declare(f.Parameters...)
	if f.Variadic {
		f.Arg = p.newLocal("arg")
		p.declare(f.Arg)
	}
	f.Body = p.statements()
	f.EndLine = p.token.line
	f.FillsArg = f.Variadic && f.Arg.used && !f.usesDots
	p.expectClosing("end", "function", line)
	p.closeScope(f.firstLocal)
	p.function, p.inLoop, p.open = outer, outerLoop, outerBlock
	return f
}
