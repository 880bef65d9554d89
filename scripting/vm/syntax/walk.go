package syntax

// Walk visits statements or expressions and all within them, each before its parts.
func Walk[Node any](nodes []Node, visit func(node any)) {
	for _, node := range nodes {
		if any(node) != nil {
			visit(node)
			walkParts(node, visit)
		}
	}
}

func walkParts(node any, visit func(node any)) {
	walk := func(expressions ...Expr) { Walk(expressions, visit) }
	guarded := func(body []Stmt, expressions ...Expr) {
		walk(expressions...)
		Walk(body, visit)
	}
	switch n := node.(type) {
	case *Function:
		Walk(n.Body, visit)
	case *Table:
		for _, field := range n.Fields {
			walk(field.Key, field.Value)
		}
	case *Path:
		walk(n.Base)
		for _, step := range n.Steps {
			walk(step.Key)
			walk(step.Args...)
		}
	case *Paren:
		walk(n.Inner)
	case *Unary:
		walk(n.Operand)
	case *Fold:
		walk(n.First)
		for _, link := range n.Links {
			walk(link.Operand)
		}
	case *Logical:
		walk(n.Operands...)
	case *Concat:
		walk(n.Operands...)
	case *Declare:
		walk(n.Values...)
	case *Assign:
		walk(n.Targets...)
		walk(n.Values...)
	case *Do:
		Walk(n.Body, visit)
	case *If:
		for _, arm := range n.Arms {
			guarded(arm.Body, arm.Condition)
		}
		Walk(n.Else, visit)
	case *While:
		guarded(n.Body, n.Condition)
	case *Repeat:
		guarded(n.Body, n.Condition)
	case *NumericFor:
		guarded(n.Body, n.Start, n.Limit, n.Step)
	case *GenericFor:
		guarded(n.Body, n.Values...)
	case *Return:
		walk(n.Values...)
	}
}
