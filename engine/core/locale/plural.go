package locale

import (
	"fmt"
	"strconv"
	"strings"
)

// Rule gives the number of the plural form for a count.
type Rule func(n uint64) uint64

func englishRule(n uint64) uint64 { return truth(n != 1) }

// ParseRule reads gettext's expression for plural forms, which is C's. Division by zero gives zero, so a rule cannot fail.
func ParseRule(expression string) (Rule, error) {
	if len(expression) > MaxPluralLength {
		return nil, fmt.Errorf("it is longer than %d bytes", MaxPluralLength)
	}
	p := &ruleParser{rest: expression}
	rule := p.conditional()
	if p.rest = strings.TrimSpace(p.rest); p.rest != "" {
		p.expected("an operator")
	}
	if p.err != nil {
		return nil, p.err
	}
	return rule, nil
}

type operator struct {
	symbol string
	apply  func(a, b uint64) uint64
}

// operators is loosest first. A symbol comes before any that it starts with.
var operators = [][]operator{
	{{"||", func(a, b uint64) uint64 { return truth(a != 0 || b != 0) }}},
	{{"&&", func(a, b uint64) uint64 { return truth(a != 0 && b != 0) }}},
	{{"==", func(a, b uint64) uint64 { return truth(a == b) }}, {"!=", func(a, b uint64) uint64 { return truth(a != b) }}},
	{
		{"<=", func(a, b uint64) uint64 { return truth(a <= b) }}, {">=", func(a, b uint64) uint64 { return truth(a >= b) }},
		{"<", func(a, b uint64) uint64 { return truth(a < b) }}, {">", func(a, b uint64) uint64 { return truth(a > b) }},
	},
	{{"+", func(a, b uint64) uint64 { return a + b }}, {"-", func(a, b uint64) uint64 { return a - b }}},
	{
		{"*", func(a, b uint64) uint64 { return a * b }},
		{"/", func(a, b uint64) uint64 { return truth(b != 0) * (a / max(b, 1)) }},
		{"%", func(a, b uint64) uint64 { return a % max(b, 1) }},
	},
}

func truth(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}

type ruleParser struct {
	rest string
	err  error
}

func (p *ruleParser) take(symbol string) (found bool) {
	p.rest, found = strings.CutPrefix(strings.TrimSpace(p.rest), symbol)
	return found
}

func (p *ruleParser) expected(what string) {
	switch {
	case p.err != nil:
	case p.rest == "":
		p.err = fmt.Errorf("it ends where %s should follow", what)
	default:
		p.err = fmt.Errorf("%s should stand at %.12q", what, p.rest)
	}
	p.rest = ""
}

func (p *ruleParser) conditional() Rule {
	condition := p.binary(0)
	if !p.take("?") {
		return condition
	}
	yes := p.conditional()
	if !p.take(":") {
		p.expected(`":"`)
	}
	no := p.conditional()
	return func(n uint64) uint64 {
		if condition(n) != 0 {
			return yes(n)
		}
		return no(n)
	}
}

func (p *ruleParser) binary(level int) Rule {
	if level == len(operators) {
		return p.operand()
	}
	rule := p.binary(level + 1)
	for apply := p.operator(level); apply != nil; apply = p.operator(level) {
		left, right := rule, p.binary(level+1)
		rule = func(n uint64) uint64 { return apply(left(n), right(n)) }
	}
	return rule
}

func (p *ruleParser) operator(level int) func(a, b uint64) uint64 {
	for _, op := range operators[level] {
		if p.take(op.symbol) {
			return op.apply
		}
	}
	return nil
}

func (p *ruleParser) operand() Rule {
	switch {
	case p.take("n"):
		return func(n uint64) uint64 { return n }
	case p.take("!"):
		inner := p.operand()
		return func(n uint64) uint64 { return truth(inner(n) == 0) }
	case p.take("("):
		inner := p.conditional()
		if !p.take(")") {
			p.expected(`")"`)
		}
		return inner
	}
	after := strings.TrimLeft(p.rest, "0123456789")
	number, err := strconv.ParseUint(p.rest[:len(p.rest)-len(after)], 10, 64)
	if err != nil {
		p.expected(`a number, "n" or "("`)
		return nil
	}
	p.rest = after
	return func(uint64) uint64 { return number }
}
