package syntax

import (
	"fmt"
	"strings"

	"emberbox/scripting/problem"
)

const (
	maxSourceBytes = 8 << 20
	maxTokens      = 1_000_000 // which bounds the size of the tree
	maxNesting     = 200
	maxLocals      = 200
)

type parser struct {
	lexer
	token        token
	ahead        token // kind is empty unless it has been read
	previousLine int
	tokens       int
	nesting      int
	function     *Function
	inLoop       bool
	open         *block
	locals       []*Local          // in scope, outermost first
	visible      map[string]*Local // the innermost of each name
	tables       map[int][]*Table
}

// Parse reads a whole file, in time proportional to its length.
func Parse(name, source string) (file *File, err *problem.Problem) {
	if len(source) > maxSourceBytes {
		return nil, problem.At(name, 0, "the script is larger than %d MB; split it and use require", maxSourceBytes>>20)
	}
	if strings.HasPrefix(source, "\x1bLua") {
		return nil, problem.At(name, 1, "this is precompiled Lua; only source text can be loaded")
	}
	defer func() {
		if caught := recover(); caught != nil {
			var ok bool
			if err, ok = caught.(*problem.Problem); !ok {
				panic(caught)
			}
		}
	}()
	p := &parser{
		lexer:    lexer{file: name, source: strings.TrimPrefix(source, "\ufeff"), line: 1},
		function: &Function{Variadic: true},
		visible:  map[string]*Local{},
		tables:   map[int][]*Table{},
	}
	if strings.HasPrefix(p.source, "#!") {
		p.skipLine()
	}
	p.advance()
	p.function.Body = p.statements()
	p.function.EndLine = p.line
	p.expect(kindEnd)
	return &File{Main: p.function, TableArguments: p.tables, LaterEscapes: p.escapes}, nil
}

func (p *parser) refuse(format string, args ...any) { p.fail(p.token.text, format, args...) }

func (p *parser) advance() {
	if p.tokens++; p.tokens > maxTokens {
		panic(problem.At(p.file, p.line, "the script has more than %d words and symbols; split it and use require", maxTokens))
	}
	p.previousLine = p.line // after a look ahead this is the new token's, as in the reference
	if p.ahead.kind != "" {
		p.token, p.ahead = p.ahead, token{}
	} else {
		p.token = p.next()
	}
}

func (p *parser) lookAhead() string {
	if p.ahead.kind == "" {
		p.ahead = p.next()
	}
	return p.ahead.kind
}

func (p *parser) accept(kind string) bool {
	if p.token.kind != kind {
		return false
	}
	p.advance()
	return true
}

func (p *parser) expect(kind string) {
	if !p.accept(kind) {
		p.refuse("'%s' expected", kind)
	}
}

func (p *parser) expectClosing(kind, opener string, line int) {
	if p.token.kind != kind && line != p.line {
		p.refuse("'%s' expected (to close '%s' at line %d)", kind, opener, line)
	}
	p.expect(kind)
}

// name is cloned so that compiled code does not pin its source.
func (p *parser) name() string {
	text := p.token.text
	p.expect(kindName)
	return strings.Clone(text)
}

func (p *parser) descend() {
	if p.nesting++; p.nesting > maxNesting {
		panic(problem.At(p.file, p.line, "chunk has too many syntax levels (the limit is %d)", maxNesting))
	}
}

func (p *parser) newLocal(name string) *Local { return &Local{Name: name, Owner: p.function} }

func (p *parser) declare(locals ...*Local) {
	for _, local := range locals {
		local.shadowed, p.visible[local.Name] = p.visible[local.Name], local
		p.locals = append(p.locals, local)
	}
	if len(p.locals)-p.function.firstLocal > maxLocals {
		owner := "main function"
		if p.function.Line > 0 {
			owner = fmt.Sprintf("function at line %d", p.function.Line)
		}
		panic(problem.At(p.file, p.previousLine, "%s has more than %d local variables", owner, maxLocals))
	}
}

// closeScope forgets all but the first count locals.
func (p *parser) closeScope(count int) {
	for i := len(p.locals) - 1; i >= count; i-- {
		p.visible[p.locals[i].Name] = p.locals[i].shadowed
	}
	p.locals = p.locals[:count]
}

func (p *parser) variable() Expr {
	line, local := p.token.line, p.visible[p.token.text]
	if local == nil {
		return &Global{Name: p.name(), Line: line}
	}
	p.expect(kindName)
	local.used = true
	if local.Owner != p.function {
		local.Captured, local.Owner.HasCaptured = true, true
	}
	return local
}
