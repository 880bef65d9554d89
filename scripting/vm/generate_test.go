package vm

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
)

// generator writes random programs by expanding <rule> in templates. Variables are grouped by what they
// hold, so that most operations succeed and the program gets far.
type generator struct {
	random *rand.Rand
	scope
	depth, names int
}

type scope struct {
	variables                  []string // the first letter is the group
	inLoop, variadic, mayYield bool
	oneLine                    bool // implementations blame different lines of a long expression
}

var rulePattern = regexp.MustCompile(`<[a-zA-Z+]+>`)

func generateProgram(seed uint64) string {
	g := &generator{random: rand.New(rand.NewPCG(seed, 1))}
	g.scope = scope{variadic: true, variables: strings.Fields("n0 nG s0 sG v0 vG l0 r0 o0 f0 c0")}
	var padding strings.Builder // constants past the 256th are compiled differently
	for i := range g.random.IntN(8) / 7 * 260 {
		fmt.Fprintf(&padding, "%d.25,", i)
	}
	return "local pad, saved = {" + padding.String() + "}, {}\n" +
		"local n0, s0, v0, l0, r0, o0, f0 = 3, 'ab 12', nil, {4, 5}, {}, object(), same\n" +
		"local c0 = coroutine.create(function(...) while true do relay(...) end end)\nnG, sG = 7, '(a)b'\n" +
		g.block(14) + "\nfor i = 1, #saved do show(pcall(saved[i])) end\nreturn n0, nG, s0, sG, v0, vG, l0, r0"
}

func (g *generator) pick(choices []string) string { return choices[g.random.IntN(len(choices))] }

func (g *generator) expand(template string) string {
	g.depth++
	defer func() { g.depth-- }()
	// Names made by <+group> come into scope where the template says, and are <it> until then.
	var fresh []string
	outer := g.scope
	return rulePattern.ReplaceAllStringFunc(template, func(match string) string {
		switch rule := match[1 : len(match)-1]; {
		case rule[0] == '+':
			fresh = append(fresh, g.newName(rule[1:]))
			return fresh[len(fresh)-1]
		case rule == "it":
			return fresh[0]
		case rule == "declare":
			g.variables = append(slices.Clip(g.variables), fresh...)
		case rule == "loop":
			g.inLoop = true
		case rule == "function", rule == "variadic", rule == "coroutine":
			g.inLoop, g.variadic, g.mayYield = false, rule != "function", rule == "coroutine"
		case rule == "inline":
			g.oneLine = true
		case rule == "restore":
			g.scope = outer
		default:
			return g.apply(rule)
		}
		return ""
	})
}

func (g *generator) newName(group string) string {
	if g.random.IntN(6) == 0 {
		return group + "0" // shadowing
	}
	g.names++
	return fmt.Sprint(group, g.names)
}

func (g *generator) apply(rule string) string {
	switch {
	case len(rule) == 1:
		return g.pick(slices.DeleteFunc(slices.Clone(g.variables), func(name string) bool { return name[:1] != rule }))
	case rule == "block":
		outer := g.scope
		defer func() { g.scope = outer }()
		return g.block(3)
	case rule == "body":
		return g.block(3)
	case rule == "dots" && !g.variadic, rule == "yield" && !g.mayYield:
		return "same(n0, v0)"
	case rule == "break" && !g.inLoop:
		return ""
	case rule == "long":
		return strings.Repeat("1, ", 47+g.random.IntN(6)+50*g.random.IntN(2))
	}
	choices := grammar[rule]
	if g.depth > 3+g.random.IntN(6) && grammar["simple "+rule] != nil {
		choices = grammar["simple "+rule]
	}
	return g.expand(g.pick(choices))
}

func (g *generator) block(most int) string {
	separator := ";\n"
	if g.oneLine {
		separator = "; "
	}
	var text strings.Builder
	for range 1 + most/2 + g.random.IntN(most/2+1) {
		text.WriteString(g.apply("statement") + separator)
	}
	return text.String()
}

func choices(text string) []string {
	var list []string
	for line := range strings.SplitSeq(strings.TrimSpace(text), "\n") {
		list = append(list, strings.Split(strings.TrimSpace(line), " | ")...)
	}
	return list
}
